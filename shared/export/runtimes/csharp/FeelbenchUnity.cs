// A processor for stick bindings in Unity's Input System. Outside Unity this file is empty.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#if ENABLE_INPUT_SYSTEM
using System;
using UnityEngine;
using UnityEngine.InputSystem;

namespace Feelbench
{
    /// <summary>A processor may keep no state. For every stage, use the FeelUnityPlayer component.</summary>
#if UNITY_EDITOR
    [UnityEditor.InitializeOnLoad]
#endif
    public sealed class FeelStickProcessor : InputProcessor<Vector2>
    {
        /// <summary>Set this to choose a profile for each pad. It runs on every read, so keep it cheap.</summary>
        public static Func<InputDevice, FeelProfile> ProfileOf = device => FeelProfile.Unknown;

        public FeelContext context;
        public FeelSide side;

        readonly FeelStick scratch = new FeelStick();

        static FeelStickProcessor() => InputSystem.RegisterProcessor<FeelStickProcessor>();

        // Calling this is what runs the static constructor in a player.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)]
        static void Load() { }

        public override Vector2 Process(Vector2 value, InputControl control)
        {
            // `value` has been through the stick's own dead zone, and ours must not come on top of that.
            var stick = control as InputControl<Vector2>;
            Vector2 raw = stick != null ? stick.ReadUnprocessedValue() : value;
            FeelProfile profile = control != null ? ProfileOf(control.device) : FeelProfile.Unknown;
            Feel.ResetStick(scratch);
            Feel.StepStick(scratch, profile, context, side, raw.x, raw.y, 0);
            return new Vector2((float)scratch.X, (float)scratch.Y);
        }
    }
}
#endif
