//! KataGo's JSON analysis protocol: a query on each line in, and a reply for each turn out.
//!
//! Queries are searched one at a time on every thread, the highest priority first. Long ones have
//! a lane of their own, so that a client that ponders still gets its quick answers.

mod query;
mod queue;
mod reply;

use std::io::{self, BufRead, Write};
use std::sync::Mutex;
use std::thread;

use ponnuki_engine::{Engine, Evaluator, Limits, Net, Resources, Watch};
use serde_json::{Map, Value, json};

use crate::Settings;
use crate::lines::{Line, MOST_LINE_BYTES, read_line};
use query::{Complaint, Fields, Query};
use queue::{Job, Lane, Queue};

/// The version of KataGo whose protocol is spoken. Clients refuse to talk to a lower number.
const PROTOCOL_VERSION: &str = "1.16.4";
/// For a query that sets no limit, when the settings don't either.
const USUAL_VISITS: u32 = 500;

/// How queries are answered.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Threads and memory, for all queries together.
    pub resources: Resources,
    /// What holds unless a query says otherwise.
    pub settings: Settings,
    /// The net that gives `humanPolicy`.
    pub human_net: Option<Net>,
    /// Whether open queries are dropped when the input ends, and not finished first.
    pub quits_without_waiting: bool,
}

/// Answers queries until the input ends.
///
/// # Errors
///
/// If the output can't be written.
pub fn serve(
    net: &Net,
    mut options: Options,
    mut input: impl BufRead,
    mut output: impl Write + Send,
) -> io::Result<()> {
    if options.settings.limits == Limits::default() {
        options.settings.limits = Limits::visits(USUAL_VISITS);
    }
    options.human_net = options.human_net.or_else(|| net.is_human_style().then(|| net.clone()));
    let output = Mutex::new(Output { stream: &mut output, outcome: Ok(()) });
    let server = Server { net, options: &options, queue: Queue::default(), output: &output };
    thread::scope(|scope| {
        let server = &server;
        let start = |lane| thread::Builder::new().spawn_scoped(scope, move || server.work(lane));
        let started = start(Lane::Quick).and_then(|_| start(Lane::Long));
        while started.is_ok()
            && !server.queue.is_closed()
            && let Some(line) = read_line(&mut input)
        {
            server.take(&line);
        }
        server.queue.close(options.quits_without_waiting);
        started.map(drop)
    })?;
    output.into_inner().map_or(Ok(()), |output| output.outcome)
}

struct Output<'a> {
    stream: &'a mut (dyn Write + Send),
    outcome: io::Result<()>,
}

struct Server<'a, 'o> {
    net: &'a Net,
    options: &'a Options,
    queue: Queue,
    output: &'a Mutex<Output<'o>>,
}

impl Server<'_, '_> {
    /// Writes one reply. If nobody reads them, all work stops.
    fn send(&self, reply: &Value) {
        let line = format!("{reply}\n");
        let Ok(mut output) = self.output.lock() else { return };
        if let Err(error) =
            output.stream.write_all(line.as_bytes()).and_then(|()| output.stream.flush())
        {
            output.outcome = Err(error);
            self.queue.close(true);
        }
    }

    fn take(&self, line: &Line) {
        let object = match serde_json::from_str(&line.text) {
            _ if line.cut => Err(format!("a query has at most {MOST_LINE_BYTES} bytes")),
            _ if line.text.trim().is_empty() => return,
            Ok(Value::Object(object)) => Ok(object),
            Ok(_) => Err("a query is a JSON object".to_owned()),
            Err(error) => Err(format!("could not parse the line as JSON: {error}")),
        };
        let object = match object {
            Ok(object) => object,
            Err(error) => return self.send(&json!({ "error": error })),
        };
        let Some(Value::String(id)) = object.get("id") else {
            return self.send(&json!({ "error": "a query needs a string id", "field": "id" }));
        };
        let outcome = if object.contains_key("action") {
            self.act(&object)
        } else {
            self.accept(id, &object)
        };
        if let Err(Complaint { field, message }) = outcome {
            self.send(&json!({ "id": id, "error": message, "field": field }));
        }
    }

    fn accept(&self, id: &str, object: &Map<String, Value>) -> Result<(), Complaint> {
        let (query, turns) = Query::read(id, Fields(object), &self.options.settings)?;
        // A warning has a line of its own, since clients discard a result that carries one.
        let warn =
            |field: &str, text| self.send(&json!({ "id": id, "warning": text, "field": field }));
        if let Some(field) = Fields(object).first_unknown() {
            warn(field, "this field is not known, and is ignored");
        }
        if query.settings.profile.is_some() && self.options.human_net.is_none() {
            warn("overrideSettings", "humanSLProfile needs a human-style net: give -human-model");
        }
        self.queue.add(query, turns)
    }

    /// Carries out an action, and echoes it.
    fn act(&self, object: &Map<String, Value>) -> Result<(), Complaint> {
        let (fields, mut echo, mut dropped) =
            (Fields(object), Value::Object(object.clone()), Vec::new());
        match fields.required("action", Fields::text)? {
            "query_version" => {
                echo["version"] = PROTOCOL_VERSION.into();
                echo["git_hash"] = "<omitted>".into();
                echo["engine"] = concat!("Ponnuki ", env!("CARGO_PKG_VERSION")).into();
            }
            "query_models" => {
                let nets = [self.net].into_iter().chain(&self.options.human_net);
                echo["models"] = nets.map(reply::model).collect();
            }
            "clear_cache" => self.queue.clear_caches(),
            action @ ("terminate" | "terminate_all") => {
                let id =
                    (action == "terminate").then(|| fields.required("terminateId", Fields::text));
                let turns = fields.optional("turnNumbers", Fields::list(Fields::count))?;
                dropped = self.queue.terminate(id.transpose()?, turns.as_deref());
            }
            _ => {
                let known = "query_version, query_models, clear_cache, terminate and terminate_all";
                return Err(Complaint::new("action", format!("the actions are {known}")));
            }
        }
        self.send(&echo);
        dropped.iter().for_each(|job| self.send(&reply::no_results(job)));
        Ok(())
    }

    fn work(&self, lane: Lane) {
        let mut resources = self.options.resources;
        resources.memory /= 2;
        let (mut engine, mut human) = (Engine::new(self.net.clone(), resources), None);
        while let Some((job, cache_is_stale)) = self.queue.next(lane) {
            if cache_is_stale {
                engine.clear();
            }
            self.analyse(&job, &mut engine, &mut human);
        }
    }

    fn analyse(&self, job: &Job, engine: &mut Engine, human: &mut Option<Evaluator>) {
        let (query, position) = (&job.query, job.query.position(job.turn));
        let mut search = query.search(position.to_move());
        search.profile = search.profile.filter(|_| self.net.is_human_style());
        let human_net =
            self.options.human_net.as_ref().filter(|_| query.settings.profile.is_some());
        let human_policy = human_net.map(|net| {
            let mut asked = ponnuki_engine::Query::default();
            asked.profile = query.settings.profile;
            let evaluator = human.get_or_insert_with(|| Evaluator::new(net));
            evaluator.evaluate(&position, &asked).policy.clone()
        });
        let send = |analysis: &_, during_search| {
            self.send(&reply::result(job, analysis, human_policy.as_deref(), during_search));
        };
        let mut watch = Watch::new(&job.cancel);
        if let Some(interval) = query.report_every {
            watch = watch.reporting(interval, |analysis| send(analysis, true));
        }
        send(&engine.analyse(&position, &search, &mut watch), false);
    }
}
