//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod terminal;

use std::time::Duration;

pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn median(values: &mut [f64]) -> f64 {
    percentile(values, 50)
}

/// The value that this many percent of the values lie below. 100 gives the greatest.
pub fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent / 100).min(values.len() - 1)]
}

/// The most memory that a running process has held. `None` where the system does not tell.
pub fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
