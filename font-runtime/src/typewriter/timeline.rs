//! When each letter of a text appears and each event fires, whatever its layout.

use alloc::{string::String, vec::Vec};

use unicode_segmentation::UnicodeSegmentation;

use super::punctuation::Stops;
use crate::shape::Kind;
use crate::text::{Cue, CueKind};

#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub seconds_per_letter: f64,
    /// The stop after a sentence, in letters.
    pub sentence_stop: f64,
}

/// How much has been typed and fired, by some time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub time: f64,
    pub bytes: usize,
    pub characters: usize,
    pub events: usize,
}

/// A cluster, a pause or an event.
#[derive(Clone, Copy, Debug)]
struct Step {
    byte_index: usize,
    /// After any stop for the punctuation before it.
    start: f64,
    after: Progress,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Timeline {
    steps: Vec<Step>,
    pub events: Vec<String>,
}

impl Timeline {
    pub fn new(text: &str, cues: &[Cue], pace: Pace) -> Self {
        let (mut timeline, mut cues) = (Self::default(), cues.iter().peekable());
        let (mut progress, mut stops) = (Progress::default(), Stops::default());
        // The speeds that have begun, each with its end, the innermost last.
        let mut speeds: Vec<(usize, f32)> = Vec::new();
        let mut seconds_per_letter = pace.seconds_per_letter;
        // The empty cluster at the end takes the cues that stand there.
        for cluster in text.graphemes(true).chain([""]) {
            let (byte_index, letter) = (progress.bytes, cluster.chars().find(|&it| is_letter(it)));
            progress.time += stops.before(letter) * pace.sentence_stop * seconds_per_letter;
            let end = byte_index + cluster.len().max(1);
            while let Some(Cue { range, kind }) = cues.next_if(|cue| cue.range.start < end) {
                let start = progress.time;
                match kind {
                    CueKind::Pause(seconds) => progress.time += f64::from(*seconds),
                    CueKind::Event(name) => timeline.events.push(name.clone()),
                    CueKind::Speed(factor) => speeds.push((range.end, *factor)),
                }
                progress.events = timeline.events.len();
                timeline.steps.push(Step { byte_index, start, after: progress });
            }
            while speeds.pop_if(|&mut (end, _)| end <= byte_index).is_some() {}
            let start = progress.time;
            if letter.is_some() {
                let factor = speeds.last().map_or(1.0, |&(_, factor)| f64::from(factor));
                seconds_per_letter = pace.seconds_per_letter / factor;
                progress.time += seconds_per_letter;
            }
            progress.bytes += cluster.len();
            progress.characters += cluster.chars().count();
            timeline.steps.push(Step { byte_index, start, after: progress });
        }
        timeline
    }

    /// The number of steps that stand before a byte.
    pub fn steps_before(&self, byte_index: usize) -> usize {
        self.steps.partition_point(|step| step.byte_index < byte_index)
    }

    /// The number of steps that are over at a time.
    pub fn steps_by(&self, time: f64) -> usize {
        self.steps.partition_point(|step| step.after.time <= time)
    }

    pub fn after(&self, steps: usize) -> Progress {
        self.steps[..steps].last().map_or_else(Progress::default, |step| step.after)
    }

    pub fn start_of(&self, step: usize) -> f64 {
        self.steps[step].start
    }
}

/// Whether a character takes time to type. Blanks and invisible characters do not.
pub(super) fn is_letter(character: char) -> bool {
    Kind::of(character) == Kind::Letter
}
