using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace StandIn
{
    /// <summary>Keeps what the manual's "Serialization rules" say that Unity keeps, and drops the rest.</summary>
    public static class Serializer
    {
        private const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static IEnumerable<FieldInfo> Fields(Type type) => type == null || IsPlain(type) ? Array.Empty<FieldInfo>() : Fields(type.BaseType).Concat(
            type.GetFields(Declared).Where(it => (it.IsPublic || it.IsDefined(typeof(SerializeField))) && !it.IsInitOnly && !it.IsNotSerialized && IsSaved(it.FieldType)));

        /// <summary>The path of each number, text or reference that a scene stores for a type, with its kind. An enum is stored as its number.</summary>
        public static IEnumerable<string> Paths(Type type, string path)
        {
            if (type.IsEnum)
            {
                return Enum.GetNames(type).Select((name, number) => $"{path} {number} {name}");
            }
            bool isLeaf = IsPlain(type) || type.IsArray || !Fields(type).Any() || (IsObject(type) && path.Contains('.'));
            return isLeaf ? new[] { $"{path} {type.Name}" } : Fields(type).SelectMany(it => Paths(it.FieldType, $"{path}.{it.Name}"));
        }

        /// <summary>An object of one level, as Instantiate copies it.</summary>
        internal static GameObject Clone(GameObject original)
        {
            var copy = new GameObject(original.name + "(Clone)") { tag = original.tag, layer = original.layer };
            copy.transform.localScale = original.transform.localScale;
            foreach (var component in original.Components.Skip(1))
            {
                Fill(copy.AddComponent(component.GetType()), component);
            }
            copy.SetActive(original.activeSelf);
            return copy;
        }

        private static bool IsPlain(Type type) => type.IsPrimitive || type.IsEnum || type == typeof(string);

        private static bool IsObject(Type type) => typeof(UnityEngine.Object).IsAssignableFrom(type);

        private static bool IsSaved(Type type) => IsPlain(type) || IsObject(type) || ((type.Attributes & TypeAttributes.Serializable) != 0 && type.Assembly != typeof(int).Assembly);

        private static object Fill(object copy, object original)
        {
            foreach (var field in Fields(original.GetType()))
            {
                var (value, type) = (field.GetValue(original), field.FieldType);
                field.SetValue(copy, IsPlain(type) || IsObject(type) || type.IsArray ? value : Fill(Activator.CreateInstance(type), value));
            }
            return copy;
        }
    }
}
