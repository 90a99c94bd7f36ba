using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEditor;
using UnityEngine;

namespace UnityEngine
{
    public struct Rect { }

    public sealed class GUIContent
    {
        public GUIContent(string text, string tooltip = "") => (this.text, this.tooltip) = (text, tooltip);
        public string text { get; }
        public string tooltip { get; }
    }
}

namespace UnityEditor
{
    public enum SerializedPropertyType { Vector3 }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class CustomPropertyDrawer : Attribute
    {
        internal readonly Type Type;
        public CustomPropertyDrawer(Type type) => Type = type;
    }

    public abstract class PropertyDrawer
    {
        public abstract void OnGUI(Rect position, SerializedProperty property, GUIContent label);
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => 18;
    }

    public sealed class SerializedObject
    {
        internal SerializedProperty Root;
        public SerializedProperty FindProperty(string propertyPath) => propertyPath.Split('.').Aggregate(Root, (parent, name) => parent.FindPropertyRelative(name));
    }

    public sealed class SerializedProperty
    {
        internal SerializedProperty Parent;
        internal FieldInfo Field;
        internal object Script;

        public SerializedObject serializedObject { get; internal set; }
        public string name => Field.Name;
        public string type => Field.FieldType.Name;
        public string propertyPath => Parent.Field == null ? name : $"{Parent.propertyPath}.{name}";
        public bool hasMultipleDifferentValues => false;
        public float floatValue { get => (float)Value; set => Value = value; }
        public int intValue { get => Convert.ToInt32(Value); set => Value = (uint)value; }

        internal IEnumerable<SerializedProperty> Children =>
            Serializer.Fields(Field?.FieldType ?? Script.GetType()).Select(field => new SerializedProperty { Parent = this, Field = field, serializedObject = serializedObject });

        internal object Value
        {
            get => Script ?? Field.GetValue(Parent.Value);
            set
            {
                object holder = Parent.Value;
                Field.SetValue(holder, value);
                if (Parent.Script == null)
                {
                    Parent.Value = holder;
                }
            }
        }

        public SerializedProperty FindPropertyRelative(string relativePropertyPath) => Children.SingleOrDefault(it => it.name == relativePropertyPath);
    }

    public static class EditorGUI
    {
        public static bool showMixedValue { get; set; }
        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property) => label;
        public static void EndProperty() => showMixedValue = false;
        public static void BeginChangeCheck() => Inspector.HasChanged = false;
        public static bool EndChangeCheck() => Inspector.HasChanged;
        public static float GetPropertyHeight(SerializedPropertyType type, GUIContent label) => 18;
        public static float FloatField(Rect position, GUIContent label, float value) => (float)Inspector.Row(label, value);
        public static bool Toggle(Rect position, GUIContent label, bool value) => (bool)Inspector.Row(label, value);

        public static void MultiPropertyField(Rect position, GUIContent[] subLabels, SerializedProperty valuesIterator, GUIContent label)
        {
            foreach (var (subLabel, part) in subLabels.Select((it, index) => (it, valuesIterator.Parent.Children.ElementAt(index))))
            {
                part.Value = Inspector.Row(new GUIContent($"{label.text}.{subLabel.text}", label.tooltip), part.Value);
            }
        }
    }
}

namespace StandIn
{
    /// <summary>Draws a script with the package's drawers. A row's label is its field's path, and what a drawer adds to that.</summary>
    public static class Inspector
    {
        internal static bool HasChanged;
        private static Dictionary<string, (object Value, string Tooltip)> rows;
        private static (string Label, object Value) typed;

        /// <summary>Types a value into the row with this label, if one is given, and returns the rows.</summary>
        public static Dictionary<string, (object Value, string Tooltip)> Show(MonoBehaviour script, string label = null, object value = null)
        {
            (rows, typed) = (new Dictionary<string, (object, string)>(), (label, value));
            var serialized = new SerializedObject();
            serialized.Root = new SerializedProperty { Script = script, serializedObject = serialized };
            serialized.Root.Children.ToList().ForEach(Draw);
            Player.Send(script, "OnValidate");
            return label == null || rows.ContainsKey(label) ? rows : throw new KeyNotFoundException($"the Inspector has no row {label}");
        }

        internal static object Row(GUIContent label, object value)
        {
            HasChanged |= label.text == typed.Label;
            return (rows[label.text] = (label.text == typed.Label ? typed.Value : value, label.tooltip)).Item1;
        }

        private static void Draw(SerializedProperty property)
        {
            var type = property.Field.FieldType;
            var label = new GUIContent(property.propertyPath, property.Field.GetCustomAttribute<TooltipAttribute>()?.tooltip);
            var drawer = Assembly.Load("Trueshot.Editor").GetTypes().FirstOrDefault(
                it => it.GetCustomAttributes<CustomPropertyDrawer>().Any(draws => draws.Type == type || (draws.Type.IsSubclassOf(typeof(Attribute)) && property.Field.IsDefined(draws.Type))));
            if (drawer != null)
            {
                ((PropertyDrawer)Activator.CreateInstance(drawer)).OnGUI(default, property, label);
            }
            else if (property.Children.Any() && type.Namespace != nameof(UnityEngine) && !typeof(UnityEngine.Object).IsAssignableFrom(type))
            {
                property.Children.ToList().ForEach(Draw);
            }
            else
            {
                property.Value = Row(label, property.Value);
            }
        }
    }
}
