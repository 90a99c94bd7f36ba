using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Trueshot.Drawers
{
    /// <summary>Stops a build in which no turret could work.</summary>
    internal sealed class BuildCheck : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            var platform = report.summary.platform;
            if (!PluginImporter.GetImporters(platform).Any(it => it.assetPath.Contains("trueshot_c.")))
            {
                throw new BuildFailedException($"trueshot has no native library for {platform}. Add one to its Plugins folder, or remove the package.");
            }
        }
    }
}
