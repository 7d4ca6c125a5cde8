//! Which of the settings that we don't heed deserve a warning.

/// How the names begin of those that concern only logs, files and hardware.
const PLUMBING: &str = "log startupPrint homeDataDir cuda trt opencl metal onnx useFP16 useNHWC \
    inputsUseNHWC deviceToUse gpuToUse nnCache nnMutex nnMaxBatch mutexPool nodeTableShards \
    numSearchThreads numAnalysisThreads numNNServerThreads numEigenThreads maxBoardSizeForNN \
    maxBoardXSizeForNN maxBoardYSizeForNN requireMaxBoardSize gtpForceMaxNNSize";

/// Those whose value here is fixed, and is the one that KataGo's examples give.
const FIXED: [(&str, &str); 27] = [
    ("conservativePass", "true"),
    ("preventCleanupPhase", "true"),
    ("enablePassingHacks", "true"),
    ("rootSymmetryPruning", "true"),
    ("useLcbForSelection", "true"),
    ("useGraphSearch", "true"),
    ("useUncertainty", "true"),
    ("genmoveAntiMirror", "true"),
    ("humanSLChosenMoveIgnorePass", "true"),
    ("ogsChatToStderr", "false"),
    ("avoidMYTDaggerHack", "false"),
    ("rootNoiseEnabled", "false"),
    ("useEvalCache", "false"),
    ("lagBuffer", "1"),
    ("policyOptimism", "1"),
    ("nnPolicyTemperature", "1"),
    ("rootPolicyTemperature", "1"),
    ("rootNumSymmetriesToSample", "1"),
    ("winLossUtilityFactor", "1"),
    ("staticScoreUtilityFactor", "0.1"),
    ("dynamicScoreUtilityFactor", "0.3"),
    ("drawEquivalentWinsForWhite", "0.5"),
    ("noResultUtilityForWhite", "0"),
    ("fpuReductionMax", "0.2"),
    ("rootFpuReductionMax", "0.1"),
    ("avoidRepeatedPatternUtility", "0"),
    ("dynamicPlayoutDoublingAdvantageCapPerOppLead", "0"),
];

/// Whether heeding this would change no answer. A name that isn't known may, or may be a typo.
pub(crate) fn changes_nothing(key: &str, value: &str) -> bool {
    let is_same = |fixed: &str| match (fixed.parse::<f64>(), value.parse::<f64>()) {
        (Ok(fixed), Ok(given)) => fixed == given,
        _ => fixed.eq_ignore_ascii_case(value),
    };
    PLUMBING.split(' ').any(|start| key.starts_with(start))
        || FIXED.iter().any(|&(name, fixed)| name == key && is_same(fixed))
}

/// The warning about some that would.
pub(crate) fn warning(keys: &[&str]) -> Option<String> {
    (!keys.is_empty()).then(|| format!("these settings are not heeded: {}", keys.join(", ")))
}
