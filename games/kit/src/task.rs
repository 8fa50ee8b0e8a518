//! Background work. The kit starts no threads: a platform supplies an [`Executor`].
//!
//! Long work comes in short steps, so that one thread is enough. It is written as an `async` function
//! that awaits [`yield_now`] between steps. It never waits for anything, so it needs no runtime.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

/// Work for an [`Executor`]. One call is one short step, and `Pending` means call again.
pub type Job = Box<dyn FnMut() -> Poll<()> + Send>;

/// Runs jobs: on threads, or between frames.
pub trait Executor: Send + Sync {
    /// Takes `job`, and sees that it is called until it is ready.
    fn spawn(&self, job: Job);
}

/// Long work that yields between its steps. Run it with [`Task::from_future`] or [`block_on`].
pub type Steps<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Ends the present step of long work.
pub fn yield_now() -> impl Future<Output = ()> {
    let mut has_yielded = false;
    poll_fn(
        move |_| {
            if std::mem::replace(&mut has_yielded, true) { Poll::Ready(()) } else { Poll::Pending }
        },
    )
}

/// Runs every step of `work` at once.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = step(work.as_mut()) {
            return result;
        }
    }
}

/// Runs one step of `work`.
pub fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// The result of a job, once there is one. Dropping the task stops the job at its next step.
#[derive(Debug)]
pub struct Task<T> {
    result: Receiver<T>,
    /// The job holds a weak reference, to notice when the task is dropped.
    _alive: Arc<()>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, which runs as one step.
    pub fn spawn(executor: &dyn Executor, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::from_future(executor, async { work() })
    }

    /// Starts `work`, whose steps end wherever it awaits [`yield_now`].
    pub fn from_future(
        executor: &dyn Executor,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Self {
        let mut work = Box::pin(work);
        let (sender, result) = channel();
        let alive = Arc::new(());
        let task = Arc::downgrade(&alive);
        executor.spawn(Box::new(move || {
            if task.strong_count() == 0 {
                return Poll::Ready(());
            }
            // Sending fails only if the task was dropped during this step.
            step(work.as_mut()).map(|result| _ = sender.send(result))
        }));
        Self { result, _alive: alive }
    }

    /// The result once it is ready, without waiting. It is `None` if the job panicked, or if the
    /// result was already taken.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.result.try_recv() {
            Ok(result) => Poll::Ready(Some(result)),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        }
    }
}

/// An [`Executor`] for one thread. Its jobs take turns, and run only when its owner asks.
#[derive(Default)]
pub struct Queue(Mutex<VecDeque<Job>>);

impl Queue {
    /// Runs one step of the job whose turn it is. Returns `false` if there was no job.
    pub fn run_step(&self) -> bool {
        // The lock is released before the step, which may spawn another job.
        let Some(mut job) = self.jobs().pop_front() else { return false };
        if job().is_pending() {
            self.spawn(job);
        }
        true
    }

    /// Whether every job has ended.
    pub fn is_empty(&self) -> bool {
        self.jobs().is_empty()
    }

    fn jobs(&self) -> MutexGuard<'_, VecDeque<Job>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Executor for Queue {
    fn spawn(&self, job: Job) {
        self.jobs().push_back(job);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A task that is ready at its step number `steps`.
    fn counting_to(queue: &Queue, steps: u32) -> Task<u32> {
        Task::from_future(queue, async move {
            for _ in 1..steps {
                yield_now().await;
            }
            steps
        })
    }

    #[test]
    fn a_long_job_does_not_hold_up_a_short_one() {
        let queue = Queue::default();
        let (long, short) = (counting_to(&queue, 100), Task::spawn(&queue, || 7));
        assert!(queue.run_step() && queue.run_step());
        assert_eq!((long.poll(), short.poll()), (Poll::Pending, Poll::Ready(Some(7))));
        while queue.run_step() {}
        assert_eq!((long.poll(), short.poll()), (Poll::Ready(Some(100)), Poll::Ready(None)));
    }

    #[test]
    fn dropping_a_task_stops_its_job() {
        let queue = Queue::default();
        let task = counting_to(&queue, 100);
        queue.run_step();
        drop(task);
        assert_eq!([queue.run_step(), queue.run_step()], [true, false]);
    }
}
