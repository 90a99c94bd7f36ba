using System;
using System.Linq;

namespace UnityEditor
{
    public enum BuildTarget { StandaloneLinux64, tvOS }

    public sealed class PluginImporter
    {
        public string assetPath { get; private set; }

        /// <summary>Every platform has another plug-in too.</summary>
        public static PluginImporter[] GetImporters(BuildTarget platform) =>
            new[] { "Assets/libother.a", "Packages/com.trueshot.aiming/Plugins/linux-x64/libtrueshot_c.so" }
                .Take(platform == BuildTarget.tvOS ? 1 : 2).Select(path => new PluginImporter { assetPath = path }).ToArray();
    }
}

namespace UnityEditor.Build
{
    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }
        void OnPreprocessBuild(Reporting.BuildReport report);
    }

    public sealed class BuildFailedException : Exception { public BuildFailedException(string message) : base(message) { } }
}

namespace UnityEditor.Build.Reporting
{
    public struct BuildSummary { public BuildTarget platform { get; set; } }

    public sealed class BuildReport { public BuildSummary summary { get; set; } }
}
