{
  "isCompatibility": false,
  "isDnD": false,
  "name": "trueshot_functions",
  "parent": { "name": "trueshot", "path": "folders/trueshot.yy" },
  "resourceType": "GMScript",
  "resourceVersion": "1.0",
  "tags": []
}
