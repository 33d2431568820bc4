//! The web app's entry point.

fn main() {
    primrose::mount();
}
