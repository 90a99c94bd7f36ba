use crate::NOTICE;
use crate::api::{Api, Named, Type};
use heck::ToSnakeCase;
use serde_json::{Value, json};

/// As in trueshot-c's `gamemaker` module.
const STATE_SIZE: usize = 512;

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

/// The names of a struct's doubles, in order, with those of the structs that it holds.
fn doubles(api: &Api, item: &Named) -> Vec<String> {
    let names = |part: &Named| match api.structs.iter().find(|it| it.name == part.kind.name) {
        Some(inner) => doubles(api, inner),
        None => vec![part.name.to_snake_case()],
    };
    item.parts.iter().flat_map(names).collect()
}

/// The order of the doubles in each buffer, the names of the statuses and blocks, and the sizes of
/// state.
pub fn names(gamemaker: &Api, c: &Api) -> String {
    let is_sent = |item: &&Named| {
        ["Request", "Answer", "Row"]
            .iter()
            .any(|end| item.name.ends_with(end))
    };
    let statuses = c.enums.iter().filter(|item| item.name.ends_with("Status"));
    let lists = (gamemaker.structs.iter().filter(is_sent))
        .chain(&gamemaker.enums)
        .chain(statuses)
        .map(|item| {
            (
                item.name.to_snake_case(),
                Value::from(doubles(gamemaker, item)),
            )
        });
    let learner = c.structs.iter().find(|it| it.name == "Learner");
    let sizes = [
        ("learner_size", learner.map_or(0, Named::state_size)),
        ("missile_size", STATE_SIZE),
    ]
    .map(|(name, size)| (name.to_owned(), size.into()));
    let functions: String = lists
        .chain(sizes)
        .map(|(name, value)| format!("\nfunction __trueshot_{name}() {{\n  return {value};\n}}\n"))
        .collect();
    format!("// {NOTICE}\n{functions}")
}
