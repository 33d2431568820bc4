//! The web app. Components draw state and send intents; every rule lives outside this folder.

mod app;
mod browser;
mod components;
mod pages;
mod session;

/// Starts the app in the page's `#app` element.
pub fn mount() {
    // The trap that follows a panic makes `assets/boot.js` show a way on.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}

/// A callback that sends a component one fixed message, whatever the event.
fn send<C, Event>(context: &yew::Context<C>, message: C::Message) -> yew::Callback<Event>
where
    C: yew::Component<Message: Clone>,
{
    context.link().callback(move |_| message.clone())
}
