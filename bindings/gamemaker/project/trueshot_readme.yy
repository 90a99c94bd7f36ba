{
  "$GMNotes":"v1",
  "%Name":"trueshot_readme",
  "name":"trueshot_readme",
  "parent":{"name":"trueshot","path":"folders/trueshot.yy"},
  "resourceType":"GMNotes",
  "resourceVersion":"2.0"
}
