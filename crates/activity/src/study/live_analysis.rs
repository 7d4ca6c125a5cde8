//! Which analysis a study needs, and the leads that are known for its graph.

use std::collections::{BTreeMap, HashMap};

use ponnuki_library::Region;
use ponnuki_records::NodeId;
use ponnuki_wire::{AnalysisView, Lead};

use super::editor::Editor;
use crate::job::{AnalysisJob, EngineJob};

/// A longer line is graphed by a sample of its nodes.
const MOST_GRAPHED: usize = 500;

#[derive(Default)]
pub(super) struct LiveAnalysis {
    /// What the last job was about: the positions, the node on the board, the end of its line and
    /// the region.
    subject: Option<(u64, NodeId, NodeId, Option<Region>)>,
    /// Black's lead at each node, as the positions were in `leads_version`.
    leads: HashMap<usize, f32>,
    leads_version: Option<u64>,
}

impl LiveAnalysis {
    /// The job for what is on the board, unless the last job was about the same.
    pub(super) fn new_job(&mut self, editor: &Editor, region: Option<Region>) -> Option<EngineJob> {
        let (line, version) = (&editor.line, editor.positions_version);
        let subject = Some((version, line.node(), line.end(), region));
        if std::mem::replace(&mut self.subject, subject) == subject {
            return None;
        }
        if self.leads_version.replace(version) != Some(version) {
            self.leads.clear();
        }
        let depths =
            (0..=line.last_depth()).step_by((line.last_depth() + 1).div_ceil(MOST_GRAPHED));
        let sample = depths.map(|depth| (depth, line.node_at(depth).index()));
        let graph: Vec<_> = sample.filter(|(_, node)| !self.leads.contains_key(node)).collect();
        let last_graphed = line.node_at(graph.last().map_or(0, |&(depth, _)| depth));
        Some(EngineJob::Analyse(Box::new(AnalysisJob {
            node: line.node().index(),
            position: line.position().clone(),
            line: editor.record().line_to(last_graphed),
            graph,
            region: region.map(Region::points),
        })))
    }

    /// Forgets the last job, and says whether there was one.
    pub(super) fn stop(&mut self) -> bool {
        self.subject.take().is_some()
    }

    pub(super) fn set_lead(&mut self, view: &AnalysisView) {
        self.leads.insert(view.node, view.black_lead);
    }

    /// These come from a short look, so they don't replace a lead that is known.
    pub(super) fn add_leads(&mut self, leads: &[Lead]) {
        for lead in leads {
            self.leads.entry(lead.node).or_insert(lead.black_lead);
        }
    }

    /// The known leads along the chosen line.
    pub(super) fn leads(&self, editor: &Editor) -> Vec<Lead> {
        let on_line = |(&node, &lead)| Some((editor.line.depth_of(node)?, Lead::new(node, lead)));
        self.leads.iter().filter_map(on_line).collect::<BTreeMap<_, _>>().into_values().collect()
    }
}
