//! KataGo's JSON analysis protocol: a query on each line in, and a reply for each turn out.
//!
//! Queries are searched one at a time on every thread, the highest priority first. Long ones have
//! a lane of their own, so that a client that ponders still gets its quick answers.

mod fields;
mod query;
mod queue;
mod reply;

use std::io::{self, BufRead, Write};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use ponnuki_engine::{Engine, Evaluator, Net, Resources, Watch};
use serde_json::{Map, Value, json};

use crate::lines::{Line, MOST_LINE_BYTES, read_line};
use crate::{Settings, figures};
use fields::{Complaint, Fields};
use query::Query;
use queue::{Job, Lane, Queue};

/// The version of KataGo whose protocol is spoken. Clients refuse to talk to a lower number.
const PROTOCOL_VERSION: &str = "1.16.4";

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
        let (mut query, turns) = Query::read(id, Fields(object), &self.options.settings)?;
        // A warning has a line of its own, since clients discard a result that carries one.
        let warn = |field: &str, text: &str| {
            self.send(&json!({ "id": id, "warning": text, "field": field }))
        };
        for (field, text) in std::mem::take(&mut query.warnings) {
            warn(&field, &text);
        }
        if let Some(text) = query.settings.lacks_human_net(self.options.human_net.is_some()) {
            warn("overrideSettings", text);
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
                echo["models"] = nets.map(figures::of_net).collect();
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
        let (query, (position, mut search)) = (&job.query, job.query.search(job.turn));
        let human_net = self.options.human_net.as_ref().filter(|_| search.profile.is_some());
        let human = human_net.map(|net| {
            let evaluator = human.get_or_insert_with(|| Evaluator::new(net));
            evaluator.evaluate(&position, &search.root_query(position.to_move(), 0))
        });
        search.profile = search.profile.filter(|_| self.net.is_human_style());
        let view = reply::View::new(job, &position, &search, human);

        let mut watch = Watch::new(&job.cancel);
        if let Some(interval) = query.first_report.into_iter().chain(query.report_every).min() {
            // The search reports at the shorter of the two times, and the reports that are due go out.
            let (began, mut due, view) =
                (Instant::now(), query.first_report.unwrap_or_default(), &view);
            watch = watch.reporting(interval, move |analysis| {
                if began.elapsed() >= due {
                    let wait =
                        query.report_every.map_or(Duration::MAX, |every| every - interval / 2);
                    due = began.elapsed().saturating_add(wait);
                    self.send(&view.result(analysis, true));
                }
            });
        }
        self.send(&view.result(&engine.analyse(&position, &search, &mut watch), false));
    }
}
