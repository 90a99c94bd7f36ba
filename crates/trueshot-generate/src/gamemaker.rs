use crate::NOTICE;
use crate::api::{Api, Named, Type};
use heck::ToSnakeCase;
use serde_json::{Value, json};

/// The extension's resource file.
pub fn extension(api: &Api) -> String {
    // To GameMaker, an address is a string.
    let code = |kind: &Type| if kind.name == "f64" { 2 } else { 1 };
    let function = |item: &Named| {
        let arguments: Vec<u8> = item.parts.iter().map(|part| code(&part.kind)).collect();
        let fields = json!({
            "argCount": arguments.len(), "args": arguments, "documentation": "", "externalName": item.name,
            "help": "", "hidden": true, "kind": 1, "returnType": code(&item.kind),
        });
        resource("GMExtensionFunction", &item.name, fields)
    };
    let proxy = |(file, platform)| resource("GMProxyFile", file, json!({ "TargetMask": platform }));
    let file = json!({
        "constants": [], "copyToTargets": -1, "filename": "trueshot_c.dll", "final": "", "init": "", "kind": 1,
        "order": [], "origname": "", "uncompress": false, "usesRunnerInterface": false,
        "functions": api.functions.iter().map(function).collect::<Value>(),
        "ProxyFiles": ([("libtrueshot_c.so", 7), ("libtrueshot_c.dylib", 1)].map(proxy)),
    });
    let mut extension = json!({
        "copyToTargets": -1, "exportToGame": true, "extensionVersion": env!("CARGO_PKG_VERSION"),
        "hasConvertedCodeInjection": true, "optionsFile": "options.json", "supportedTargets": -1,
        "files": [resource("GMExtensionFile", "", file)],
        "parent": { "name": "trueshot", "path": "folders/trueshot.yy" },
    });
    for (blank, keys) in unused_fields() {
        for key in keys.split_whitespace() {
            extension[key] = blank.clone();
        }
    }
    format!(
        "{}\n",
        text(&resource("GMExtension", "trueshot", extension), "")
    )
}

/// GameMaker wants every field, even those of other platforms.
fn unused_fields() -> [(Value, &'static str); 4] {
    let texts =
        "androidclassname androidcodeinjection androidsourcedir author classname description
        helpfile HTML5CodeInjection installdir iosCocoaPodDependencies iosCocoaPods ioscodeinjection
        iosdelegatename license maccompilerflags maclinkerflags macsourcedir packageId productId
        sourcedir tvosCocoaPodDependencies tvosCocoaPods tvoscodeinjection tvosmaccompilerflags
        tvosmaclinkerflags";
    let nulls = "androidactivityinject androidinject androidmanifestinject gradleinject
        iosplistinject tvosclassname tvosdelegatename tvosplistinject";
    let lists = "androidPermissions IncludedResources iosSystemFrameworkEntries options
        iosThirdPartyFrameworkEntries tvosSystemFrameworkEntries tvosThirdPartyFrameworkEntries";
    let flags = "androidProps html5Props iosProps tvosProps";
    [
        (json!(""), texts),
        (Value::Null, nulls),
        (json!([]), lists),
        (json!(false), flags),
    ]
}

fn resource(kind: &str, name: &str, mut fields: Value) -> Value {
    for (key, value) in [
        (format!("${kind}").as_str(), ""),
        ("%Name", name),
        ("name", name),
        ("resourceType", kind),
        ("resourceVersion", "2.0"),
    ] {
        fields[key] = value.into();
    }
    fields
}

/// JSON, with its keys in the one order that GameMaker reads: alphabetical, whatever their case.
fn text(value: &Value, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let (open, close, parts): (_, _, Vec<String>) = match value {
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|(key, _)| key.to_lowercase());
            let field = |(key, value)| format!("\"{key}\":{}", text(value, &inner));
            ('{', '}', fields.into_iter().map(field).collect())
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            let items = items.iter().map(|item| text(item, &inner));
            ('[', ']', items.collect())
        }
        plain => return plain.to_string(),
    };
    let parts = parts.join(&format!(",\n{inner}"));
    format!("{open}\n{inner}{parts}\n{indent}{close}")
}

/// The structs that GameMaker's options fill in, each with its module.
const SETTINGS: [(&str, &str); 8] = [
    ("gun", "Gun"),
    ("line", "LineOfFire"),
    ("missile::launcher", "Launcher"),
    ("senses", "GunnerSettings"),
    ("sentry::settings", "SentrySettings"),
    ("turret::sharing", "Station"),
    ("turret::sharing", "Threat"),
    ("vehicle", "VehicleSettings"),
];
/// The binding sets these itself, as it does flags that start with `has_`.
const KEPT: &str = "mark ignored_axis engine dt substeps without_rounding first_phase second_phase
    third_phase ally_count muzzle_count shooter target_id id lob_amount chassis turn_acceleration";

fn words(api: &Api, name: &str) -> Option<Vec<String>> {
    let variants = &api.enums.iter().find(|it| it.name == name)?.parts;
    Some(variants.iter().map(|it| it.name.to_snake_case()).collect())
}

/// The arms of a match that give a field by its name. A vector is two.
fn arms(api: &Api, owner: &Named, Named { name, kind, .. }: &Named) -> String {
    let flag = match owner
        .parts
        .iter()
        .any(|it| it.name == format!("has_{name}"))
    {
        true => format!(".turning_on(&mut self.has_{name})"),
        false => String::new(),
    };
    let arm = |option: &str, field: String| format!("            \"{option}\" => {field}{flag},\n");
    let number = |path: &str| format!("Field::Number(&mut self.{path}, {})", kind.time_power);
    match (kind.name.as_str(), words(api, &kind.name)) {
        (_, Some(words)) => arm(
            name,
            format!("Field::Choice(self.{name}.number_mut(), &{words:?})"),
        ),
        ("f32", _) => arm(name, number(name)),
        ("Vec3", _) => ["x", "y"]
            .map(|axis| arm(&format!("{name}_{axis}"), number(&format!("{name}.{axis}"))))
            .concat(),
        ("Radians", _) => arm(name, number(name).replace("Number", "Degrees")),
        ("u32", _) => arm(name, format!("Field::Count(&mut self.{name})")),
        ("Flag", _) => arm(name, format!("Field::Flag(&mut self.{name})")),
        _ => String::new(),
    }
}

/// Rust that finds a setting by its name, and the words for each status.
pub fn fields(api: &Api) -> String {
    let mut text = format!("// {NOTICE}\nuse super::options::{{Field, Fields}};\n");
    for name in ["Status", "Hold", "MissileStatus"] {
        let words = words(api, name).expect("it is an enum");
        let constant = name.to_snake_case().to_uppercase();
        text += &format!("\npub const {constant}: &[&str] = &{words:?};\n");
    }
    for (module, name) in SETTINGS {
        let item = api
            .structs
            .iter()
            .find(|it| it.name == name)
            .expect("it is a struct");
        let is_offered = |it: &&Named| {
            let is_kept = KEPT.split_whitespace().any(|kept| kept == it.name);
            it.kind.pointer.is_none() && !is_kept && !it.name.starts_with("has_")
        };
        let arms: String = item
            .parts
            .iter()
            .filter(is_offered)
            .map(|it| arms(api, item, it))
            .collect();
        text += &format!(
            "\nimpl Fields for crate::{module}::{name} {{\n    fn field(&mut self, name: &str) -> Option<Field<'_>> {{\n        \
             Some(match name {{\n{arms}            _ => return None,\n        }})\n    }}\n}}\n"
        );
    }
    text
}
