//! The entry point of the web app's worker.

fn main() {
    primrose::start_worker();
}
