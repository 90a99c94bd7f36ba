// The signatures of what the samples use of Unity, so that they can be compiled without it. Nothing here runs.
#pragma warning disable CS0626
namespace AOT
{
    public sealed class MonoPInvokeCallbackAttribute : System.Attribute { public MonoPInvokeCallbackAttribute(System.Type type) { } }
}

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static extern Vector2 up { get; }
        public static extern implicit operator Vector2(Vector3 vector);
        public static extern implicit operator Vector3(Vector2 vector);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Quaternion
    {
        public static extern Quaternion identity { get; }
        public static extern Quaternion Euler(float x, float y, float z);
        public static extern Quaternion LookRotation(Vector3 forward);
    }

    public struct Ray { }
    public struct RaycastHit { public extern float distance { get; } }
    public struct LayerMask { public static extern implicit operator int(LayerMask mask); }
    public enum ForceMode { VelocityChange }

    public class Object
    {
        public static extern implicit operator bool(Object exists);
        public static extern T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object;
        public static extern void Destroy(Object doomed);
    }

    public class GameObject : Object { }
    public class Component : Object { public extern Transform transform { get; } public extern GameObject gameObject { get; } }
    public class MonoBehaviour : Component { }
    public class Rigidbody : Component { public extern void AddForce(Vector3 force, ForceMode mode); }

    public class Transform : Component
    {
        public extern Vector3 position { get; }
        public extern Vector3 forward { get; }
        public extern Vector3 eulerAngles { get; }
        public extern Quaternion rotation { get; set; }
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public static class Time
    {
        public static extern float time { get; }
        public static extern float deltaTime { get; }
        public static extern float fixedDeltaTime { get; }
    }

    public static class Physics
    {
        public static extern Vector3 gravity { get; }
        public static extern bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask);
    }
}
