//! Every scene, live: the usual recipe beside trueshot, with you as the target.
//!
//! The arenas are drawn here. Their host has the controls: a window draws its own, and a page has
//! the browser's.

mod bridge;
mod code;
#[cfg(target_arch = "wasm32")]
mod page;
mod player;
mod report;
mod session;
mod view;
#[cfg(not(target_arch = "wasm32"))]
mod window;

use bridge::Bridge;
#[cfg(target_arch = "wasm32")]
use page::Host;
use view::View;
#[cfg(not(target_arch = "wasm32"))]
use window::Host;

fn main() {
    let host = Host::new();
    let [window_width, window_height] = host.window_size();
    let window = macroquad::window::Conf {
        window_title: "trueshot playground".into(),
        window_width,
        window_height,
        high_dpi: true,
        sample_count: 4,
        ..Default::default()
    };
    let config = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: bridge::MAX_VERTICES,
        draw_call_index_capacity: bridge::MAX_INDICES,
        ..Default::default()
    };
    macroquad::Window::from_config(config, run(host));
}

async fn run(mut host: Host) {
    let mut bridge = Bridge::new();
    let mut view = View::default();
    let mut session = host.open(&bridge.context);
    while let Some(events) = host.begin_frame(&bridge.context, &mut session, &mut view) {
        let output = bridge.run(events, |ui| {
            let areas = host.show(ui, &mut session, &mut view);
            view.show(ui, areas, &session);
        });
        view.draw_3d(&session);
        bridge.paint(output);
        if !host.end_frame(&session, &view) {
            return;
        }
        macroquad::window::next_frame().await;
    }
}
