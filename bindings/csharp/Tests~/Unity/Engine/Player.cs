using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public static class Time
    {
        public static float fixedDeltaTime { get; set; }
        public static float deltaTime { get; internal set; }
        public static float smoothDeltaTime { get; internal set; }
        public static double timeAsDouble { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
        public static float time => (float)timeAsDouble;
    }
}

namespace StandIn
{
    /// <summary>The player loop, in the order of the manual's "Order of execution for event functions".</summary>
    public static class Player
    {
        public static readonly List<string> Errors = new List<string>();
        internal static readonly HashSet<GameObject> Objects = new HashSet<GameObject>();
        internal static readonly List<GameObject> Doomed = new List<GameObject>();

        public static void NewScene()
        {
            Errors.Clear();
            Objects.Clear();
            Doomed.Clear();
            // A game that has run for a day shows any use of a float for the time.
            Time.timeAsDouble = Time.fixedTimeAsDouble = 86400;
            (Time.fixedDeltaTime, Physics.gravity, Physics2D.gravity) = (0.02f, new Vector3(0, -9.81f, 0), new Vector2(0, -9.81f));
        }

        /// <summary>Takes an object out of the scene, as an asset is.</summary>
        public static GameObject MakePrefab(GameObject original)
        {
            Objects.Remove(original);
            return original;
        }

        public static T[] Active<T>() => Objects.Where(it => it.activeInHierarchy).SelectMany(it => it.Components.OfType<T>()).ToArray();

        public static void Frame(float dt)
        {
            double end = Time.timeAsDouble + dt;
            Time.smoothDeltaTime = dt;
            while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= end)
            {
                Time.timeAsDouble = Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                Time.deltaTime = Time.fixedDeltaTime;
                SendAll("FixedUpdate");
                Simulation.Step();
            }
            (Time.timeAsDouble, Time.deltaTime) = (end, dt);
            Simulation.Interpolate();
            SendAll("Update");
            foreach (var script in Active<MonoBehaviour>().Where(it => it.Repeated?.Due <= end))
            {
                var (method, due, period) = script.Repeated.Value;
                script.Repeated = (method, due + period, period);
                Send(script, method);
            }
            SendAll("LateUpdate");
            foreach (var doomed in Objects.Where(it => Doomed.Any(root => it.transform.IsChildOf(root.transform))).ToArray())
            {
                Objects.Remove(doomed);
                doomed.IsDestroyed = true;
                doomed.Components.ForEach(it => it.IsDestroyed = true);
            }
            Doomed.Clear();
        }

        public static void Send(MonoBehaviour script, string message, params object[] arguments) =>
            script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)?.Invoke(script, arguments);

        internal static void SendEnables()
        {
            foreach (var script in Objects.SelectMany(it => it.Components.OfType<MonoBehaviour>()).Where(it => it.WasEnabled != it.isActiveAndEnabled).ToArray())
            {
                script.WasEnabled = !script.WasEnabled;
                Send(script, script.WasEnabled ? "OnEnable" : "OnDisable");
            }
        }

        private static void SendAll(string message)
        {
            SendEnables();
            foreach (var script in Active<MonoBehaviour>().OrderBy(it => it.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).Where(it => it.isActiveAndEnabled))
            {
                if (!script.HasStarted)
                {
                    script.HasStarted = true;
                    Send(script, "Start");
                }
                Send(script, message);
            }
        }
    }
}
