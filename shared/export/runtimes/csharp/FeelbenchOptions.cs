// The player's options: what a game's options menu sets and saves. Build the menu from FeelOptions.Table.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using System.Collections.Generic;
using System.Linq;
using Feelbench.Internal;
using static Feelbench.Internal.Maths;
using Fields = System.Collections.Generic.Dictionary<string, object>;

namespace Feelbench
{
    // <optionConstants>
    // </optionConstants>

    /// <summary>Every value is a number: a toggle is 0 or 1, and a select is a place among its choices.</summary>
    public enum FeelOptionKind { Toggle, Number, Select }

    public sealed class FeelOptionInfo
    {
        public readonly FeelOption Option;
        /// <summary>Its name in a save, such as "left.innerDeadZone".</summary>
        public readonly string Key;
        /// <summary>In English.</summary>
        public readonly string Section, Label;
        public FeelOptionKind Kind { get; private set; }
        public double Min { get; private set; }
        public double Max { get; private set; } = 1;
        public double Step { get; private set; } = 1;
        /// <summary>If null, the tuning's own value holds until the player sets one: see FeelPlayer.Option.</summary>
        public double? Default { get; private set; }
        public string[] Choices { get; private set; } = new string[0];

        internal FeelOptionInfo(FeelOption option, string key, string section, string label)
        {
            Option = option;
            Key = key;
            Section = section;
            Label = label;
        }

        internal FeelOptionInfo Toggle(bool isOn)
        {
            Kind = FeelOptionKind.Toggle;
            Default = isOn ? 1 : 0;
            return this;
        }

        internal FeelOptionInfo Number(double min, double max, double step, double? initial = null)
        {
            Kind = FeelOptionKind.Number;
            Min = min;
            Max = max;
            Step = step;
            Default = initial;
            return this;
        }

        internal FeelOptionInfo Select(params string[] choices)
        {
            Kind = FeelOptionKind.Select;
            Max = choices.Length - 1;
            Choices = choices;
            return this;
        }
    }

    /// <summary>With nothing set, it gives exactly the tuning.</summary>
    public sealed class FeelOptions
    {
        /// <summary>In the order of FeelOption.</summary>
        public static readonly IReadOnlyList<FeelOptionInfo> Table = new[]
        {
            // <options>
            // </options>
        };

        readonly double?[] values = new double?[Table.Count];

        /// <summary>Rises with every change, so a game can tell when to save.</summary>
        public int Version { get; private set; }

        /// <summary>A value out of range is clamped, and one that is not finite is ignored.</summary>
        public void Set(FeelOption option, double value)
        {
            if (!IsFinite(value)) return;
            FeelOptionInfo info = Table[(int)option];
            Keep(option, Clamp(info.Kind == FeelOptionKind.Number ? value : Nearest(value), info.Min, info.Max));
        }

        public void Set(FeelOption option, bool isOn) => Set(option, isOn ? 1 : 0);

        public void Clear(FeelOption option) => Keep(option, null);

        /// <summary>The player's value, else the option's default, if it has one.</summary>
        public double? Get(FeelOption option) => values[(int)option] ?? Table[(int)option].Default;

        public bool IsOn(FeelOption option) => Get(option) == 1;

        /// <summary>The options that are set, as JSON that `feelbench replay --player` reads too.</summary>
        public string Save()
        {
            var members = new List<string>();
            foreach (var group in Table.Where(info => values[(int)info.Option] != null).GroupBy(GroupOf))
            {
                string inside = string.Join(",", group.Select(SavedMember));
                members.Add(group.Key == "" ? inside : Json.Quoted(group.Key) + ":{" + inside + "}");
            }
            return "{" + string.Join(",", members) + "}";
        }

        /// <summary>
        /// Replaces all the options. An unknown key or a value of the wrong kind is passed over, so a save from any
        /// other export loads. False, with nothing set, if the text is not a JSON object.
        /// </summary>
        public bool Load(string json)
        {
            foreach (FeelOptionInfo info in Table) Clear(info.Option);
            object saved;
            try
            {
                saved = Json.Parse(json ?? "");
            }
            catch (FormatException)
            {
                return false;
            }
            foreach (FeelOptionInfo info in Table)
                Set(info.Option, LoadedValue(info, info.Key.Split('.').Aggregate(saved, Member)));
            return saved is Fields;
        }

        void Keep(FeelOption option, double? value)
        {
            if (values[(int)option] != value) Version++;
            values[(int)option] = value;
        }

        static string GroupOf(FeelOptionInfo info) => info.Key.Substring(0, Math.Max(info.Key.IndexOf('.'), 0));

        string SavedMember(FeelOptionInfo info)
        {
            string name = Json.Quoted(info.Key.Split('.').Last()) + ":";
            double value = values[(int)info.Option].Value;
            if (info.Kind == FeelOptionKind.Toggle) return name + (value == 1 ? "true" : "false");
            if (info.Kind == FeelOptionKind.Select) return name + Json.Quoted(info.Choices[(int)value]);
            return name + Json.Number(value);
        }

        static object Member(object saved, string name)
        {
            object member = null;
            (saved as Fields)?.TryGetValue(name, out member);
            return member;
        }

        // NaN for a value of the wrong kind.
        static double LoadedValue(FeelOptionInfo info, object saved)
        {
            if (info.Kind == FeelOptionKind.Number && saved is double) return (double)saved;
            if (info.Kind == FeelOptionKind.Toggle && saved is bool) return (bool)saved ? 1 : 0;
            int choice = Array.IndexOf(info.Choices, saved as string);
            return choice >= 0 ? choice : double.NaN;
        }
    }
}
