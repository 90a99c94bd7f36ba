//! Gives the editor the add-on's export plug-in, with nothing for the user to switch on.

use godot::classes::{EditorExportPlugin, EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

#[derive(GodotClass)]
#[class(init, tool, base = EditorPlugin)]
struct TrueshotNativePlugin {
    exporter: Option<Gd<EditorExportPlugin>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for TrueshotNativePlugin {
    fn enter_tree(&mut self) {
        let script = try_load::<GDScript>("res://addons/trueshot/internal/exporter.gd");
        self.exporter = script
            .ok()
            .and_then(|mut it| it.instantiate(&[]).try_to().ok());
        if let Some(exporter) = self.exporter.clone() {
            self.base_mut().add_export_plugin(&exporter);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(exporter) = self.exporter.take() {
            self.base_mut().remove_export_plugin(&exporter);
        }
    }
}
