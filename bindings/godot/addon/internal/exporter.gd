@tool
extends EditorExportPlugin
## Without Extensions Support, a game for the web would be exported with no add-on.


func _get_name() -> String:
	return "trueshot"


func _supports_platform(platform: EditorExportPlatform) -> bool:
	return platform.is_class("EditorExportPlatformWeb")


func _get_export_options_overrides(_platform: EditorExportPlatform) -> Dictionary:
	return {"variant/extensions_support": true}
