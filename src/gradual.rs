//! Long work that a page can do a little at a time. It is written as an `async fn`, which marks the
//! places where it can be put down with its [`Pace`].

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

const STEPS_BETWEEN_PAUSES: usize = 2000;

/// What the work is doing, and how far it has got with that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Progress {
    pub doing: &'static str,
    pub done: usize,
    pub total: usize,
}

/// Lets long work pause, and tells whoever runs the work how far it has got.
#[derive(Default)]
pub(crate) struct Pace {
    /// The progress that the work reported at its last pause.
    pub progress: Cell<Progress>,
    steps: Cell<usize>,
}

impl Pace {
    /// Pauses the work until it is next polled. No waker is called, so the runner must poll again
    /// of its own accord.
    pub async fn pause(&self, doing: &'static str, done: usize, total: usize) {
        self.progress.set(Progress { doing, done, total });
        let mut next = Poll::Pending;
        poll_fn(|_| std::mem::replace(&mut next, Poll::Ready(()))).await;
    }

    /// Counts one small step of a loop, and pauses only once in many steps.
    pub async fn step(&self, doing: &'static str, done: usize, total: usize) {
        self.steps.set((self.steps.get() + 1) % STEPS_BETWEEN_PAUSES);
        if self.steps.get() == 0 {
            self.pause(doing, done, total).await;
        }
    }
}

/// Does all of the work now.
pub(crate) fn at_once<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    reporting(&mut drop, work)
}

/// Does all of the work now, and reports its progress at each pause.
pub(crate) fn reporting<T>(
    report: &mut dyn FnMut(Progress),
    work: impl AsyncFnOnce(&Pace) -> T,
) -> T {
    let pace = Pace::default();
    let mut work = pin!(work(&pace));
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return result,
            Poll::Pending => report(pace.progress.get()),
        }
    }
}

/// Runs the work, and lists the progress that it reported at each pause.
#[cfg(test)]
pub(crate) fn pauses_of<T>(work: impl AsyncFnOnce(&Pace) -> T) -> Vec<Progress> {
    let mut pauses = Vec::new();
    reporting(&mut |progress| pauses.push(progress), work);
    pauses
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn sum(pace: &Pace) -> usize {
        let mut sum = 0;
        for number in 1..=5000 {
            sum += number;
            pace.step("Adding", number, 5000).await;
        }
        sum
    }

    #[test]
    fn small_steps_pause_now_and_then_and_change_no_result() {
        let done: Vec<_> = pauses_of(sum).iter().map(|progress| progress.done).collect();
        assert_eq!((done, at_once(sum)), (vec![2000, 4000], 12_502_500));
    }
}
