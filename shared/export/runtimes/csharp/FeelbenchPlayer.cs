// One player's input, from the raw pad and mouse to movement, turn, triggers and menu steps:
//
//   var player = new FeelPlayer(); // one for each player
//   player.SetPad(vendor, product);
//   player.SetContext("on foot");
//   player.Update(input, dtMs); // once a frame; then read player.Left.X, player.YawDeg...
//
// Input passes through the pad's profile, the game's context and the player's options. A frame allocates nothing.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using System.Collections.Generic;
using Feelbench.Internal;
using static Feelbench.FeelOption;
using static Feelbench.Internal.Maths;

namespace Feelbench
{
    // As the live link is.
    interface IPlayerObserver
    {
        void BeforeUpdate();
        void AfterUpdate();
        void OnLeave();
    }

    public sealed class FeelPlayer
    {
        // From ids, 0xVVVVPPPP, to the family of a pad that Feelbench knows.
        static readonly Dictionary<uint, FeelFamily> KnownPads = new Dictionary<uint, FeelFamily>
        {
            // <knownPads>
            // </knownPads>
        };

        // The last frame's results.
        public readonly FeelStickOutput Left = new FeelStickOutput(), Right = new FeelStickOutput();
        public double LeftTrigger { get; private set; }
        public double RightTrigger { get; private set; }
        public readonly FeelMouse Mouse = new FeelMouse();
        public readonly FeelTurn Gyro = new FeelTurn();
        /// <summary>The camera's whole turn to the right: both sticks, the mouse and the gyro.</summary>
        public double YawDeg =>
            Left.YawDeg + Left.FlickDeg + Right.YawDeg + Right.FlickDeg + Mouse.YawDeg + Gyro.YawDeg;
        /// <summary>The camera's whole turn upwards.</summary>
        public double PitchDeg => Left.PitchDeg + Right.PitchDeg + Mouse.PitchDeg + Gyro.PitchDeg;

        // What the last frame was given.
        public readonly FeelInput Input = new FeelInput();
        public double DtMs { get; private set; }

        /// <summary>May be changed at any time.</summary>
        public readonly FeelOptions Options = new FeelOptions();
        /// <summary>The pad's gyro: its bias, and which way is up.</summary>
        public FeelSensor Sensor { get; private set; } = new FeelSensor();
        public FeelTuning Tuning { get; private set; }
        public ProfileParams Profile { get; private set; }
        public ContextParams Context => blend.Current;
        /// <summary>0xVVVVPPPP.</summary>
        public uint PadId { get; private set; }
        public FeelFamily PadFamily { get; private set; }

        internal IPlayerObserver Observer { get; set; }
        readonly Hand leftHand = new Hand(FeelSide.Left), rightHand = new Hand(FeelSide.Right);
        readonly Blend blend = new Blend();
        readonly Aim aim = new Aim();
        string namedModel, lastMisspelt;
        bool hasPlayed;

        /// <summary>It starts in the tuning's first context, with the profile for any other pad.</summary>
        public FeelPlayer(FeelTuning tuning = null)
        {
            SetTuning(tuning ?? FeelTuning.Exported);
        }

        /// <summary>
        /// Call when the player takes up a pad; give 0 for what is not known. The last pad's calibration is dropped.
        /// </summary>
        public void SetPad(int vendor, int product, FeelFamily family = FeelFamily.Unknown)
        {
            PadId = Feel.PadId(vendor, product);
            PadFamily = KnownPads.ContainsKey(PadId) ? KnownPads[PadId] : family;
            namedModel = null;
            ChooseProfile();
            Sensor = new FeelSensor();
            leftHand.Calibration = rightHand.Calibration = null;
            leftHand.Pad.Reset();
            rightHand.Pad.Reset();
        }

        /// <summary>
        /// Overrules the look-up until the next pad. A name that the tuning lacks is reported, and changes nothing.
        /// </summary>
        public bool SetProfile(string model)
        {
            if (model == "" || !Array.Exists(Tuning.Profiles, entry => entry.Model == model))
                return Refuse("profile", model);
            namedModel = model;
            ChooseProfile();
            return true;
        }

        /// <summary>
        /// Blends to that context over its transition; calling it in every frame is fine.
        /// A name that the tuning lacks is reported, and the player stays in the context that it was in.
        /// </summary>
        public bool SetContext(string name)
        {
            ContextParams context = ContextNamed(name);
            if (context == null) return Refuse("context", name);
            if (context == Context) return true;
            if (context.Left.Steps == null) leftHand.Steps.IsHeld = false;
            if (context.Right.Steps == null) rightHand.Steps.IsHeld = false;
            Mouse.Stages.SwitchTo(context);
            if (hasPlayed) blend.SwitchTo(context);
            else blend.JumpTo(context);
            return true;
        }

        public bool SetContext(FeelContext constant)
        {
            ContextParams[] exported = FeelTuning.Exported.Contexts;
            bool isKnown = constant > FeelContext.None && (int)constant < exported.Length;
            return isKnown ? SetContext(exported[(int)constant].Name) : Refuse("context", constant.ToString());
        }

        /// <summary>
        /// Plays on with another tuning. The profile and context are found again; options and calibration stay.
        /// </summary>
        public void SetTuning(FeelTuning tuning)
        {
            Tuning = tuning;
            ChooseProfile();
            ContextParams same = ContextNamed(Context.Name);
            if (same == null && Context.Name != "" && hasPlayed) Refuse("context", Context.Name);
            blend.JumpTo(same ?? tuning.Contexts[Math.Min(1, tuning.Contexts.Length - 1)]);
            Mouse.Stages.Retune(Context);
        }

        /// <summary>
        /// False, and the stick goes uncalibrated, for null or for numbers that no stick has, as from a damaged save.
        /// </summary>
        public bool SetCalibration(FeelSide side, FeelCalibration stick)
        {
            bool isSound = stick != null && stick.IsSound;
            HandOf(side).Calibration = isSound ? stick : null;
            return isSound;
        }

        public FeelCalibration Calibration(FeelSide side) => HandOf(side).Calibration;

        /// <summary>
        /// The value in force, for a menu to show: the player's own, else the option's default, else the tuning's.
        /// </summary>
        public double Option(FeelOption option) =>
            Options.Get(option) ?? ZoneOption(leftHand, option) ?? ZoneOption(rightHand, option) ?? (int)TunedSpace();

        /// <summary>Call once a frame, whether anything moved or not. Input that is not finite counts as 0.</summary>
        public void Update(FeelInput input, double dtMs)
        {
            Observer?.BeforeUpdate();
            hasPlayed = true;
            Input.CopyFrom(input);
            DtMs = Duration(dtMs);
            blend.Advance(DtMs);

            ReadStick(leftHand, input.LeftX, input.LeftY);
            ReadStick(rightHand, input.RightX, input.RightY);
            bool isSwapped = Options.IsOn(SwapSticks);
            PlayStick(leftHand, isSwapped ? rightHand.Pad : leftHand.Pad, Left);
            PlayStick(rightHand, isSwapped ? leftHand.Pad : rightHand.Pad, Right);
            LeftTrigger = PlayTrigger(leftHand, input.LeftTrigger);
            RightTrigger = PlayTrigger(rightHand, input.RightTrigger);
            PlayMouse(input);
            PlayGyro(input);
            Observer?.AfterUpdate();
        }

        /// <summary>For a player who leaves the game: ends their live link, if they have one.</summary>
        public void Leave()
        {
            Observer?.OnLeave();
            Observer = null;
        }

        // All that belongs to the left or the right: its options and its state.
        sealed class Hand
        {
            public readonly FeelSide Side;
            public readonly FeelOption StickInner, StickOuter, TriggerInner, TriggerOuter;
            public readonly FeelOption Exponent, ScaleX, ScaleY, InvertX, InvertY;
            public readonly PadStick Pad = new PadStick();
            public readonly Flick Flick = new Flick();
            public readonly Steps Steps = new Steps();
            public FeelCalibration Calibration;

            public Hand(FeelSide side)
            {
                bool isLeft = side == FeelSide.Left;
                Side = side;
                StickInner = isLeft ? LeftInnerDeadZone : RightInnerDeadZone;
                StickOuter = isLeft ? LeftOuterDeadZone : RightOuterDeadZone;
                TriggerInner = isLeft ? LeftTriggerInnerDeadZone : RightTriggerInnerDeadZone;
                TriggerOuter = isLeft ? LeftTriggerOuterDeadZone : RightTriggerOuterDeadZone;
                Exponent = isLeft ? LeftExponent : RightExponent;
                ScaleX = isLeft ? LeftScaleX : RightScaleX;
                ScaleY = isLeft ? LeftScaleY : RightScaleY;
                InvertX = isLeft ? LeftInvertX : RightInvertX;
                InvertY = isLeft ? LeftInvertY : RightInvertY;
            }
        }

        Hand HandOf(FeelSide side) => side == FeelSide.Left ? leftHand : rightHand;

        // The profile that lists the pad's ids, else the first of its family, else the one for any other pad.
        void ChooseProfile()
        {
            Profile = Array.Find(Tuning.Profiles, entry => entry.Model == namedModel)
                ?? Array.Find(Tuning.Profiles, entry => Array.IndexOf(entry.Ids, PadId) >= 0)
                ?? Array.Find(Tuning.Profiles, entry => entry.Family == PadFamily)
                ?? Tuning.Profiles[0];
        }

        ContextParams ContextNamed(string name)
        {
            for (int i = 1; i < Tuning.Contexts.Length; i++)
                if (Tuning.Contexts[i].Name == name) return Tuning.Contexts[i];
            return null;
        }

        bool Refuse(string what, string name)
        {
            Feel.ReportName(what, name, ref lastMisspelt);
            return false;
        }

        double? ZoneOption(Hand hand, FeelOption option)
        {
            if (option == hand.StickInner) return StickZone(hand).Inner;
            if (option == hand.StickOuter) return StickZone(hand).Outer;
            if (option == hand.TriggerInner) return TriggerZone(hand).Inner;
            if (option == hand.TriggerOuter) return TriggerZone(hand).Outer;
            return null;
        }

        // A menu has no gyro aim of its own.
        FeelSpace TunedSpace()
        {
            ContextGyroParams gyro = Context.Gyro ?? Array.Find(Tuning.Contexts, context => context.Gyro != null)?.Gyro;
            return gyro?.Space ?? FeelSpace.Player;
        }

        // What an axis is multiplied by, for its scale and its inversion together.
        double Factor(FeelOption scale, FeelOption invert) =>
            Options.Get(scale).Value * (Options.IsOn(invert) ? -1 : 1);

        // The player's zones where those are set. Some travel is always left.
        Zone ZoneOf(FeelOption inner, FeelOption outer, Zone tuned)
        {
            var zone = new Zone(Options.Get(inner) ?? tuned.Inner, Options.Get(outer) ?? tuned.Outer);
            if (zone.Inner + zone.Outer >= 1) zone.Outer = (1 - zone.Inner) / 2;
            return zone;
        }

        Zone StickZone(Hand hand)
        {
            FeelCalibration own = hand.Calibration;
            Zone tuned = Zone.Of(Profile.Stick(hand.Side).RadialDeadZone);
            if (own != null) tuned = new Zone(own.Inner, own.Outer);
            return ZoneOf(hand.StickInner, hand.StickOuter, tuned);
        }

        Zone TriggerZone(Hand hand) =>
            ZoneOf(hand.TriggerInner, hand.TriggerOuter, Zone.Of(Profile.Trigger(hand.Side).DeadZone));

        // One physical stick, through its calibration and the profile.
        void ReadStick(Hand hand, double x, double y) =>
            hand.Pad.Step(Profile.Stick(hand.Side), StickZone(hand), hand.Calibration, x, y, DtMs);

        // Where a context has both a look and a flick, the player's choice runs.
        FlickParams FlickOf(ContextStickParams stages) =>
            stages.Look == null || Options.IsOn(FlickStick) ? stages.Flick : null;

        // One of the game's sticks. Flick and menu steps cannot be mixed, so they follow the current context alone.
        void PlayStick(Hand hand, Polar stick, FeelStickOutput output)
        {
            ContextStickParams current = Context.Stick(hand.Side);
            output.FlickDeg = hand.Flick.Step(FlickOf(current), stick, DtMs);

            output.X = output.Y = output.YawDeg = output.PitchDeg = 0;
            for (int i = 0; i < blend.Count; i++)
            {
                Layer layer = blend.Layers[i];
                ContextStickParams stages = layer.Context.Stick(hand.Side);
                GameStick shaped = hand.Side == FeelSide.Left ? layer.Left : layer.Right;
                shaped.Shape(stick, stages, Options.Get(hand.Exponent).Value);
                shaped.Look(FlickOf(stages) == null ? stages.Look : null, DtMs);
                output.X += layer.Weight * shaped.DirectionX * shaped.Length;
                output.Y += layer.Weight * shaped.DirectionY * shaped.Length;
                output.YawDeg += layer.Weight * shaped.YawDeg;
                output.PitchDeg += layer.Weight * shaped.PitchDeg;
            }

            bool steps = hand.Steps.Fires(current.Steps, output.X, output.Y, DtMs);
            output.StepX = steps ? hand.Steps.X : 0;
            output.StepY = steps ? hand.Steps.Y : 0;
            double factorX = Factor(hand.ScaleX, hand.InvertX), factorY = Factor(hand.ScaleY, hand.InvertY);
            output.X *= Math.Sign(factorX);
            output.Y *= Math.Sign(factorY);
            output.YawDeg *= factorX;
            output.PitchDeg *= factorY;
        }

        double PlayTrigger(Hand hand, double rawPull)
        {
            double pull = TriggerZone(hand).Past(Finite(rawPull));
            double output = 0;
            for (int i = 0; i < blend.Count; i++)
            {
                Layer layer = blend.Layers[i];
                output += layer.Weight * Curves.Remap(layer.Context.Trigger(hand.Side).SensitivityCurve, pull);
            }
            return output;
        }

        // New movement goes through the current context's smoothing, and then every context's sensitivity, mixed.
        void PlayMouse(FeelInput input)
        {
            bool accelerates = Options.IsOn(MouseAcceleration);
            Mouse.Stages.Smooth(Options.IsOn(MouseSmoothing), input.MouseX, input.MouseY, DtMs);
            for (int i = 0; i < blend.Count; i++)
                Mouse.Stages.Scale(blend.Layers[i].Context.Mouse.Sensitivity, blend.Layers[i].Weight, accelerates);
            double factorX = Factor(MouseScaleX, MouseInvertX), factorY = Factor(MouseScaleY, MouseInvertY);
            Mouse.Stages.Finish(Mouse, factorX, factorY, accelerates, DtMs);
        }

        // Every sample is calibrated, and then turned into aim by each context that counts.
        void PlayGyro(FeelInput input)
        {
            bool isAiming = !input.GyroPaused && Options.IsOn(GyroEnabled);
            double? chosenSpace = Options.Get(GyroSpace);
            foreach (FeelGyroSample sample in input.Gyro)
            {
                Sensor.Step(sample, Profile.Gyro.AutoCalibrate);
                for (int i = 0; isAiming && i < blend.Count; i++)
                {
                    ContextGyroParams gyro = blend.Layers[i].Context.Gyro;
                    if (gyro == null) continue;
                    aim.Add(Sensor, gyro, (FeelSpace)(chosenSpace ?? (int)gyro.Space), blend.Layers[i].Weight);
                }
            }
            aim.Finish(Gyro, DtMs);
            Gyro.YawDeg *= Factor(GyroScaleX, GyroInvertX);
            Gyro.PitchDeg *= Factor(GyroScaleY, GyroInvertY);
        }
    }
}
