using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public class UnityException : Exception { public UnityException(string message) : base(message) { } }

    public static class Debug
    {
        public static void Log(object message) { }
        public static void LogError(object message, Object context) => Player.Errors.Add(message.ToString());
    }

    public class Object
    {
        internal bool IsDestroyed;
        public virtual string name { get; set; }
        public static implicit operator bool(Object exists) => exists is object && !exists.IsDestroyed;
        public static bool operator ==(Object a, Object b) => ReferenceEquals(a, b) || (!a && !b);
        public static bool operator !=(Object a, Object b) => !(a == b);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
        public static void Destroy(Object doomed) => Player.Doomed.Add((GameObject)doomed);

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            var copy = Serializer.Clone((GameObject)(Object)original);
            copy.transform.SetPositionAndRotation(position, rotation);
            return (T)(Object)copy;
        }
    }

    public enum PrimitiveType { Sphere = 0, Cube = 3 }

    public sealed class Camera : Component
    {
        public static Camera main => Player.Active<Camera>().FirstOrDefault();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            Player.Objects.Add(this);
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }
        public string tag { get; set; }
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && Player.Objects.Contains(this) && (!transform.parent || transform.parent.gameObject.activeInHierarchy);

        public static GameObject[] FindGameObjectsWithTag(string tag) =>
            tag == "Player" || tag == "Respawn" ? Player.Objects.Where(it => it.tag == tag && it.activeInHierarchy).ToArray() : throw new UnityException($"Tag: {tag} is not defined.");

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            if (type == PrimitiveType.Sphere) made.AddComponent<SphereCollider>().Radius = 0.5f;
            else made.AddComponent<BoxCollider>().HalfSize = Vector3.one / 2;
            return made;
        }

        public void SetActive(bool value)
        {
            activeSelf = value;
            Player.SendEnables();
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type type)
        {
            var component = (Component)Activator.CreateInstance(type);
            component.Owner = this;
            Components.Add(component);
            return component;
        }

        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) is object;
        public T GetComponentInChildren<T>() => TryGetComponent(out T own) ? own : GetComponentsInChildren<T>().FirstOrDefault();
        public T[] GetComponentsInChildren<T>() => Player.Active<Transform>().Where(it => it.IsChildOf(transform)).SelectMany(it => it.gameObject.Components.OfType<T>()).ToArray();
    }

    public class Component : Object
    {
        internal GameObject Owner;
        public GameObject gameObject => this ? Owner : throw new InvalidOperationException("The object has been destroyed but you are still trying to access it.");
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        public T[] GetComponentsInChildren<T>() => gameObject.GetComponentsInChildren<T>();
        public T GetComponentInParent<T>() => TryGetComponent(out T found) || !transform.parent ? found : transform.parent.GetComponentInParent<T>();
    }

    public class MonoBehaviour : Component
    {
        internal bool WasEnabled, HasStarted;
        internal (string Method, double Due, float Period)? Repeated;
        public void InvokeRepeating(string methodName, float time, float repeatRate) => Repeated = (methodName, Time.timeAsDouble + time, repeatRate);
        public bool enabled { get; set; } = true;
        public bool isActiveAndEnabled => this && enabled && gameObject.activeInHierarchy;
    }

    public sealed class Transform : Component
    {
        private Transform above;

        // A new child keeps its place in the world.
        public Transform parent
        {
            get => above;
            set => (above, position) = (value, position);
        }

        public int childCount => Children.Length;
        public Transform GetChild(int index) => Children[index];
        private Transform[] Children => StandIn.Player.Active<Transform>().Where(it => it.parent == this).ToArray();
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 lossyScale => parent ? Vector3.Scale(parent.lossyScale, localScale) : localScale;
        public Vector3 forward => rotation * Vector3.forward;
        public Vector3 up => rotation * Vector3.up;
        public Vector3 eulerAngles => new Vector3(0, 0, (rotation.Roll + 360) % 360);

        public Vector3 position
        {
            get => transform.parent ? parent.position + parent.TransformVector(localPosition) : localPosition;
            set => localPosition = transform.parent ? parent.InverseTransformVector(value - parent.position) : value;
        }

        public Quaternion rotation
        {
            get => transform.parent ? parent.rotation * localRotation : localRotation;
            set => localRotation = transform.parent ? Quaternion.Inverse(parent.rotation) * value : value;
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);
        public void LookAt(Vector3 worldPosition) => rotation = Quaternion.LookRotation(worldPosition - position);
        public bool IsChildOf(Transform other) => this == other || (parent && parent.IsChildOf(other));

        public Vector3 TransformVector(Vector3 vector)
        {
            var inParent = localRotation * Vector3.Scale(vector, localScale);
            return parent ? parent.TransformVector(inParent) : inParent;
        }

        private Vector3 InverseTransformVector(Vector3 vector)
        {
            var scaled = Quaternion.Inverse(localRotation) * (parent ? parent.InverseTransformVector(vector) : vector);
            return new Vector3(scaled.x / localScale.x, scaled.y / localScale.y, scaled.z / localScale.z);
        }
    }
}

namespace UnityEngine.Events
{
    [Serializable]
    public class UnityEvent<T>
    {
        private Action<T> listeners;
        public void AddListener(Action<T> call) => listeners += call;
        public void Invoke(T argument) => listeners?.Invoke(argument);
    }
}
