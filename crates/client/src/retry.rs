//! When to ask a server again.

use std::time::{Duration, SystemTime};

use ureq::http::header::{DATE, RETRY_AFTER};
use ureq::http::{HeaderMap, StatusCode};

/// How often in a row a busy server is asked.
pub(crate) const TRIES_WHILE_BUSY: u32 = 6;
/// A server that asks for a longer pause is left for another day.
pub(crate) const LONGEST_PAUSE: Duration = Duration::from_secs(600);

/// Whether a status means that the same request may succeed later.
pub(crate) fn is_busy(status: StatusCode) -> bool {
    [429, 502, 503, 504].contains(&status.as_u16())
}

/// The pause after this many failures in a row: a second, and then twice as long each time.
pub(crate) fn usual_pause(failures: u32) -> Duration {
    Duration::from_secs(2_u64.saturating_pow(failures.saturating_sub(1)))
}

/// The pause that `Retry-After` asks for, in seconds or as a date.
pub(crate) fn asked_pause(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| Some(headers.get(name)?.to_str().ok()?.trim());
    let date = |name| httpdate::parse_http_date(text(name)?).ok();
    if let Ok(seconds) = text(RETRY_AFTER)?.parse() {
        return Some(Duration::from_secs(seconds));
    }
    // The server's own time is used where it gives it, since this machine's may be wrong.
    let now = date(DATE).unwrap_or_else(SystemTime::now);
    Some(date(RETRY_AFTER)?.duration_since(now).unwrap_or_default())
}
