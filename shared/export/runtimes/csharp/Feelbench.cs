// A game's tuning, and the stick, trigger and mouse stages that run it. Exported by Feelbench.
// Most games use it through FeelbenchPlayer.cs: see feelbench-csharp.md.
// To change a number, change the tuning and export again.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using Feelbench.Internal;
using static Feelbench.Internal.Maths;

namespace Feelbench
{
    // <constants>
    // </constants>

    public enum FeelSide { Left, Right }

    // ---- What a tuning is. A stage that it does not use is null. A curve has a row of input and output a point. ----

    // <types>
    // </types>

    /// <summary>The first profile serves any other pad. The first context has no name and no stages.</summary>
    public sealed class FeelTuning
    {
        public ProfileParams[] Profiles;
        public ContextParams[] Contexts;

        /// <summary>This game's tuning. An id is 0xVVVVPPPP.</summary>
        public static readonly FeelTuning Exported = new FeelTuning
        {
            Profiles = new[]
            {
                // <profiles>
                // </profiles>
            },
            Contexts = new[]
            {
                // <contexts>
                // </contexts>
            },
        };
    }

    // ---- One control at a time ----

    /// <summary>One physical stick: where it rests, and its rim's radii at equal angles from +X (or null).</summary>
    [Serializable]
    public class FeelUnit
    {
        public double CenterX, CenterY;
        public double[] GateRadii;
    }

    /// <summary>Keep one for each stick.</summary>
    public sealed class FeelStick
    {
        /// <summary>X right and Y up, at most 1 long.</summary>
        public double X, Y;
        /// <summary>Turned right and up in this step.</summary>
        public double YawDeg, PitchDeg;
        internal readonly PadStick Pad = new PadStick();
        internal readonly GameStick Game = new GameStick();
    }

    /// <summary>Keep one for each mouse.</summary>
    public sealed class FeelMouse
    {
        /// <summary>X right and Y down, fractional.</summary>
        public double X, Y;
        /// <summary>Turned right and up in this step.</summary>
        public double YawDeg, PitchDeg;
        /// <summary>X and Y in whole pixels; the remainder is carried.</summary>
        public int PixelsX, PixelsY;
        internal readonly MouseStages Stages = new MouseStages();
    }

    /// <summary>A look-up that finds nothing gives FeelProfile.Unknown or FeelContext.None.</summary>
    public static class Feel
    {
        /// <summary>Told of a mistake, such as a misspelt context. Replace it to use your own log.</summary>
        public static Action<string> Report = message => Console.Error.WriteLine(message);

        static ProfileParams[] Profiles => FeelTuning.Exported.Profiles;
        static ContextParams[] Contexts => FeelTuning.Exported.Contexts;
        static string lastMisspelt;

        public static FeelProfile ProfileForIds(int vendor, int product)
        {
            for (int i = 0; i < Profiles.Length; i++)
                if (Array.IndexOf(Profiles[i].Ids, PadId(vendor, product)) >= 0) return (FeelProfile)i;
            return FeelProfile.Unknown;
        }

        public static FeelProfile ProfileForFamily(FeelFamily family)
        {
            for (int i = 0; i < Profiles.Length; i++)
                if (Profiles[i].Family == family) return (FeelProfile)i;
            return FeelProfile.Unknown;
        }

        public static FeelProfile ProfileNamed(string model)
        {
            for (int i = 0; i < Profiles.Length; i++)
                if (Profiles[i].Model == model) return (FeelProfile)i;
            return FeelProfile.Unknown;
        }

        public static FeelContext ContextNamed(string name)
        {
            for (int i = 0; i < Contexts.Length; i++)
                if (Contexts[i].Name == name) return (FeelContext)i;
            ReportName("context", name, ref lastMisspelt);
            return FeelContext.None;
        }

        public static void ResetStick(FeelStick stick)
        {
            stick.X = stick.Y = stick.YawDeg = stick.PitchDeg = stick.Game.AtRimMs = 0;
            stick.Pad.Reset();
        }

        public static void ResetMouse(FeelMouse mouse)
        {
            mouse.Stages.Reset();
            mouse.Stages.Finish(mouse, 1, 1, false, 0);
        }

        /// <summary>Call once a frame, moved or not, with the raw position: -1..1, Y up.</summary>
        public static void StepStick(FeelStick stick, FeelProfile profile, FeelContext context, FeelSide side,
            double x, double y, double dtMs, FeelUnit unit = null)
        {
            ProfileStickParams hardware = Entry(Profiles, (int)profile).Stick(side);
            ContextStickParams intent = Entry(Contexts, (int)context).Stick(side);
            GameStick game = stick.Game;
            stick.Pad.Step(hardware, Zone.Of(hardware.RadialDeadZone), unit, x, y, Duration(dtMs));
            game.Shape(stick.Pad, intent, 1);
            game.Look(intent.Look, Duration(dtMs));
            stick.X = game.DirectionX * game.Length;
            stick.Y = game.DirectionY * game.Length;
            stick.YawDeg = game.YawDeg;
            stick.PitchDeg = game.PitchDeg;
        }

        /// <summary>From the raw pull to the game's, both 0..1.</summary>
        public static double Trigger(FeelProfile profile, FeelContext context, FeelSide side, double pull)
        {
            Zone zone = Zone.Of(Entry(Profiles, (int)profile).Trigger(side).DeadZone);
            return Curves.Remap(Entry(Contexts, (int)context).Trigger(side).SensitivityCurve, zone.Past(Finite(pull)));
        }

        /// <summary>Call once a frame, moved or not, with the sum of that frame's raw counts, Y down.</summary>
        public static void StepMouse(FeelMouse mouse, FeelContext context, double dx, double dy, double dtMs)
        {
            ContextParams intent = Entry(Contexts, (int)context);
            mouse.Stages.SwitchTo(intent);
            mouse.Stages.Smooth(true, dx, dy, Duration(dtMs));
            mouse.Stages.Scale(intent.Mouse.Sensitivity, 1, true);
            mouse.Stages.Finish(mouse, 1, 1, true, Duration(dtMs));
        }

        internal static uint PadId(int vendor, int product) => unchecked((uint)(vendor << 16 | product));

        // A game may give a name in every frame, so a repeated mistake is reported once.
        internal static void ReportName(string what, string name, ref string lastReported)
        {
            name = name ?? "";
            if (name != lastReported) Report?.Invoke($"Feelbench: no {what} is named \"{name}\"");
            lastReported = name;
        }

        static T Entry<T>(T[] table, int index) => table[index >= 0 && index < table.Length ? index : 0];
    }
}

// The stages use doubles: in floats, a steep curve or a threshold would not match the studio.
namespace Feelbench.Internal
{
    static class Maths
    {
        internal const double RadPerDeg = Math.PI / 180, DegPerRad = 180 / Math.PI;

        // NaN, and whatever would overflow when squared, count as 0.
        internal static double Finite(double value) => Math.Abs(value) < 1e100 ? value : 0;
        internal static bool IsFinite(double value) => !double.IsNaN(value) && !double.IsInfinity(value);
        // A step too short to divide by counts as none.
        internal static double Duration(double ms) => Finite(ms) > 1e-9 ? ms : 0;
        internal static double LengthOf(double x, double y) => Math.Sqrt(x * x + y * y);
        internal static double Clamp(double value, double min, double max) => Math.Max(min, Math.Min(value, max));
        internal static double Centered(double value, double rest) =>
            (value - rest) / (value > rest ? 1 - rest : 1 + rest);
        // Math.Round takes a half to the even number, and the studio takes it up.
        internal static double Nearest(double value) => Math.Floor(value + 0.5);

        // Counter-clockwise from +X, at least 0 and less than 360.
        internal static double AngleDeg(double x, double y)
        {
            double deg = Math.Atan2(y, x) * DegPerRad;
            return deg >= 0 ? deg : (deg + 360) % 360;
        }

        // What a lag of `lagMs` pays in a step, of what earlier steps left owing and of the step's own movement.
        internal static double FixedLag(double lagMs, double owed, double moved, double dtMs)
        {
            if (lagMs == 0) return owed + moved;
            if (dtMs == 0) return 0;
            double lags = dtMs / lagMs;
            // For a very short step, the start of the series keeps the digits that the subtraction would lose.
            double owedShare = lags < 1e-5 ? lags * (1 - lags / 2) : 1 - Math.Exp(-lags);
            return owed * owedShare + moved * (1 - lagMs / dtMs * owedShare);
        }
    }

    static class Sides
    {
        internal static ProfileStickParams Stick(this ProfileParams profile, FeelSide side) =>
            side == FeelSide.Left ? profile.Left : profile.Right;
        internal static ContextStickParams Stick(this ContextParams context, FeelSide side) =>
            side == FeelSide.Left ? context.Left : context.Right;
        internal static ProfileTriggerParams Trigger(this ProfileParams profile, FeelSide side) =>
            side == FeelSide.Left ? profile.LeftTrigger : profile.RightTrigger;
        internal static ContextTriggerParams Trigger(this ContextParams context, FeelSide side) =>
            side == FeelSide.Left ? context.LeftTrigger : context.RightTrigger;
    }

    // A curve is a monotone cubic spline (PCHIP) through its points. Segment i runs from point i to the next.
    static class Curves
    {
        const int Input = 0, Output = 1;

        // A stick or trigger at rest stays at rest, wherever its curve starts.
        internal static double Remap(double[,] curve, double length) =>
            curve != null && length > 0 ? At(curve, length) : length;
        internal static double FactorAt(double[,] curve, double input) => curve != null ? At(curve, input) : 1;

        static double Width(double[,] curve, int i) => curve[i + 1, Input] - curve[i, Input];
        static double Secant(double[,] curve, int i) => (curve[i + 1, Output] - curve[i, Output]) / Width(curve, i);

        static double At(double[,] curve, double input)
        {
            int last = curve.GetLength(0) - 1;
            int i = last;
            while (i > 0 && input < curve[i, Input]) i--;
            double offset = input - curve[i, Input];
            if (i == last || offset <= 0) return curve[i, Output];
            double t = offset / Width(curve, i);
            double secant = Secant(curve, i), from = SlopeAt(curve, i), to = SlopeAt(curve, i + 1);
            return curve[i, Output] + offset * (from + t * (3 * secant - 2 * from - to + t * (from + to - 2 * secant)));
        }

        static double SlopeAt(double[,] curve, int point)
        {
            int last = curve.GetLength(0) - 1;
            if (last == 1) return Secant(curve, 0);
            if (point == 0) return EndSlope(curve, 0, 1);
            if (point == last) return EndSlope(curve, last - 1, last - 2);
            // A weighted harmonic mean of the secants on either side, and 0 at a peak.
            double before = Width(curve, point - 1), after = Width(curve, point);
            double a = Secant(curve, point - 1), b = Secant(curve, point);
            if (a * b <= 0) return 0;
            return 3 * (before + after) * a * b / ((2 * after + before) * b + (after + 2 * before) * a);
        }

        // From the two segments at that end, limited so that the curve does not overshoot.
        static double EndSlope(double[,] curve, int outer, int inner)
        {
            double outerWidth = Width(curve, outer), innerWidth = Width(curve, inner);
            double a = Secant(curve, outer), b = Secant(curve, inner);
            double slope = ((2 * outerWidth + innerWidth) * a - outerWidth * b) / (outerWidth + innerWidth);
            if (slope * a <= 0) return 0;
            return a * b < 0 && Math.Abs(slope) > 3 * Math.Abs(a) ? 3 * a : slope;
        }
    }

    struct Zone
    {
        public double Inner, Outer;

        public Zone(double inner, double outer)
        {
            Inner = inner;
            Outer = outer;
        }

        internal static Zone Of(DeadZoneParams zone) => zone == null ? new Zone() : new Zone(zone.Inner, zone.Outer);
        internal static Zone Of(RadialDeadZoneParams zone) =>
            zone == null ? new Zone() : new Zone(zone.Inner, zone.Outer);

        public double Past(double length) => length > Inner ? Math.Min((length - Inner) / (1 - Outer - Inner), 1) : 0;
    }

    // ---- A stick's stages ----

    // Most stages change only a stick's length, so that is kept apart from its direction.
    class Polar
    {
        public double Length;
        public double DirectionX, DirectionY; // 1 long, unless the stick is at rest
    }

    // One physical stick, through a profile's stages.
    sealed class PadStick : Polar
    {
        const double ReturnMs = 50; // a slower return is a thumb, and no spring
        const double SwingDecay = 0.6; // each swing is at most this share of the one before
        const double SmallestSwing = 0.05; // smaller ones are the dead zone's job
        const double OppositeCosine = -0.5; // a swing points within 60 degrees of straight back

        enum Phase { Idle, Pushed, Returning, Swinging }

        Phase phase;
        double swingX, swingY, ceiling, elapsedMs;

        public void Reset() => phase = Phase.Idle;

        // The radial zone is given apart, since a player may replace it.
        public void Step(ProfileStickParams stages, Zone zone, FeelUnit unit, double rawX, double rawY, double dtMs)
        {
            double x = Centered(Finite(rawX), unit?.CenterX ?? 0);
            double y = Centered(Finite(rawY), unit?.CenterY ?? 0);
            double rim = RimAt(x, y, stages, unit?.GateRadii);
            x /= rim;
            y /= rim;
            if (stages.Snapback != null && IsBounce(stages.Snapback, x, y, dtMs)) x = y = 0;
            if (stages.AxialDeadZone != null)
            {
                x = AxialZone(stages.AxialDeadZone, x);
                y = AxialZone(stages.AxialDeadZone, y);
            }
            double length = Finite(LengthOf(x, y));
            Length = Curves.Remap(stages.MagnitudeCurve, zone.Past(length));
            DirectionX = Length > 0 ? x / length : 0;
            DirectionY = Length > 0 ? y / length : 0;
        }

        // How far the stick's range reaches in this direction.
        static double RimAt(double x, double y, ProfileStickParams stages, double[] radii)
        {
            if (radii?.Length > 0)
            {
                double position = AngleDeg(x, y) / 360 * radii.Length;
                int i = (int)position;
                double from = radii[i % radii.Length];
                return from + (radii[(i + 1) % radii.Length] - from) * (position - i);
            }
            if (stages.Shape == null || (x == 0 && y == 0)) return 1;
            return LengthOf(x, y) / Math.Max(Math.Abs(x), Math.Abs(y));
        }

        static double AxialZone(AxialDeadZoneParams zone, double value)
        {
            double size = Math.Abs(value), sign = value < 0 ? -1 : 1;
            if (size <= zone.Inner) return 0;
            if (zone.Rescale) return sign * new Zone(zone.Inner, zone.Outer).Past(size);
            return size >= 1 - zone.Outer ? sign : value;
        }

        // A released stick swings past the centre.
        // Each swing is a bounce, unless it lasts or reaches more than one can.
        bool IsBounce(SnapbackParams snapback, double x, double y, double dtMs)
        {
            double length = LengthOf(x, y);
            if (length >= snapback.MaxBounce)
            {
                phase = Phase.Pushed;
                swingX = x / length;
                swingY = y / length;
                ceiling = snapback.MaxBounce;
                elapsedMs = 0;
                return false;
            }
            if (phase == Phase.Idle) return false;
            if (phase == Phase.Pushed) phase = Phase.Returning;
            else elapsedMs += dtMs;

            if (x * swingX + y * swingY < OppositeCosine * length && elapsedMs <= ReturnMs)
            {
                if (phase == Phase.Swinging) ceiling *= SwingDecay;
                phase = Phase.Swinging;
                swingX = -swingX;
                swingY = -swingY;
                elapsedMs = 0;
            }
            bool isOver = phase == Phase.Returning
                ? elapsedMs > ReturnMs
                : elapsedMs >= snapback.WindowMs || length > ceiling || ceiling < SmallestSwing;
            if (isOver) phase = Phase.Idle;
            return phase == Phase.Swinging;
        }
    }

    // One of the game's sticks, through a context's stages.
    sealed class GameStick : Polar
    {
        const double TieDeg = 1e-9; // absorbs rounding, so that zones which touch in theory also touch here
        const double Rim = 0.949999999; // 0.95, which rounds below that at some angles
        static readonly LookParams NoLook = new LookParams();
        static readonly BoostParams NoBoost = new BoostParams();

        public double YawDeg, PitchDeg, AtRimMs;

        // `exponent` is the player's.
        public void Shape(Polar stick, ContextStickParams stages, double exponent)
        {
            Length = stick.Length;
            DirectionX = stick.DirectionX;
            DirectionY = stick.DirectionY;
            if (Length == 0) return;
            if (stages.AngularDeadZones != null) SnapToZones(stages.AngularDeadZones);
            Length = Curves.Remap(stages.SensitivityCurve, exponent == 1 ? Length : Math.Pow(Length, exponent));
        }

        // The boost is integrated over the step, so the turn is the same at every frame rate.
        public void Look(LookParams look, double dtMs)
        {
            look = look ?? NoLook;
            BoostParams boost = look.Boost ?? NoBoost;
            double boostedMs = 0;
            if (Length >= Rim)
            {
                double fullAtMs = boost.DelayMs + boost.RampMs;
                double before = Math.Min(AtRimMs, fullAtMs), after = before + dtMs;
                double rampFrom = Math.Max(before - boost.DelayMs, 0);
                double rampTo = Math.Min(after - boost.DelayMs, boost.RampMs);
                if (rampTo > rampFrom) boostedMs = (rampTo - rampFrom) * (rampTo + rampFrom) / (2 * boost.RampMs);
                boostedMs += Math.Max(after - fullAtMs, 0);
                AtRimMs = Math.Min(after, fullAtMs);
            }
            else AtRimMs = 0;
            double fullYawDeg = (look.YawDegPerS * dtMs + boost.YawDegPerS * boostedMs) / 1000;
            double fullPitchDeg = (look.PitchDegPerS * dtMs + boost.PitchDegPerS * boostedMs) / 1000;
            YawDeg = DirectionX * Length * fullYawDeg;
            PitchDeg = DirectionY * Length * (look.InvertY ? -fullPitchDeg : fullPitchDeg);
        }

        // Within a zone the stick points exactly along its direction. The angles between zones stretch to fill the gap.
        void SnapToZones(AngularDeadZonesParams zones)
        {
            double[] directionsDeg = zones.DirectionsDeg;
            int count = directionsDeg.Length;
            double deg = AngleDeg(DirectionX, DirectionY);
            double halfWidth = zones.HalfWidthDeg * Curves.FactorAt(zones.WidthCurve, Length);
            int next = 0;
            while (next < count && directionsDeg[next] <= deg) next++;
            double from = next > 0 ? directionsDeg[next - 1] : directionsDeg[count - 1] - 360;
            double to = next < count ? directionsDeg[next] : directionsDeg[0] + 360;
            double past = deg - from, gap = to - from, turned = from;
            if (gap - past <= halfWidth + TieDeg) turned = to;
            else if (past > halfWidth + TieDeg) turned += gap * (past - halfWidth) / (gap - 2 * halfWidth);
            DirectionX = Exact(Math.Cos(turned * RadPerDeg));
            DirectionY = Exact(Math.Sin(turned * RadPerDeg));
        }

        // On an axis the other coordinate is exactly 0, which the cosine of 90 degrees is not.
        static double Exact(double value) => Math.Abs(value) < 1e-12 ? 0 : value;
    }

    // ---- The mouse's stages ----

    // Every filter pays out the movement that it owes, so no distance is lost.
    sealed class FilterAxis
    {
        const int LongestHistory = 256;

        public double Paid, Owed;
        double speed;
        readonly double[] history = new double[LongestHistory];

        public void Empty()
        {
            Owed = speed = 0;
            Array.Clear(history, 0, LongestHistory);
        }

        public void Add(FilterAxis other)
        {
            Owed += other.Owed;
            speed += other.speed;
            for (int age = 0; age < LongestHistory; age++) history[age] += other.history[age];
        }

        public void Step(SmoothingParams smoothing, double moved, double dtMs)
        {
            Paid = smoothing != null ? Payment(smoothing, moved, dtMs) : moved;
            Owed += moved - Paid;
        }

        double Payment(SmoothingParams smoothing, double moved, double dtMs)
        {
            if (smoothing.Kind == FeelSmoothing.WeightedHistory)
                return WeightedHistory(smoothing.Size, smoothing.Weight, moved);
            if (smoothing.Kind == FeelSmoothing.FixedLag) return FixedLag(smoothing.LagMs, Owed, moved, dtMs);
            if (dtMs == 0) return 0;
            double owed = Owed + moved;
            if (smoothing.Kind == FeelSmoothing.HalfLife) return owed * (1 - Math.Pow(2, -dtMs / smoothing.HalfLifeMs));
            // The 1 Euro filter of Casiez, Roussel and Vogel (CHI 2012): a low-pass whose cutoff rises with speed.
            double radiansPerHz = 0.002 * Math.PI * dtMs;
            double speedRate = radiansPerHz * smoothing.DerivativeCutoffHz;
            speed += speedRate / (speedRate + 1) * (owed * 1000 / dtMs - speed);
            double rate = radiansPerHz * (smoothing.MinCutoffHz + smoothing.Beta * Math.Abs(speed));
            return owed * rate / (rate + 1);
        }

        double WeightedHistory(int size, double weight, double moved)
        {
            double sum = 0, weights = 0;
            for (int age = size - 1; age >= 0; age--)
            {
                history[age] = age > 0 ? history[age - 1] : moved;
                sum = sum * weight + history[age];
                weights = weights * weight + 1;
            }
            return sum / weights;
        }
    }

    sealed class Filter
    {
        public ContextParams Context = FeelTuning.Exported.Contexts[0];
        public double CountsPerMs; // of its last output
        public readonly FilterAxis X = new FilterAxis(), Y = new FilterAxis();
        bool hasStarted;
        int framesLeft; // until a weighted history is empty

        public double Owed => LengthOf(X.Owed, Y.Owed);
        public bool Owes => framesLeft > 0 || Owed >= 1e-7;

        internal static int HistorySize(SmoothingParams smoothing) =>
            smoothing?.Kind == FeelSmoothing.WeightedHistory ? smoothing.Size : 0;

        public void Empty()
        {
            hasStarted = false;
            framesLeft = 0;
            X.Empty();
            Y.Empty();
        }

        public void TakeOver(Filter other)
        {
            Context = other.Context;
            X.Add(other.X);
            Y.Add(other.Y);
            framesLeft = Math.Max(framesLeft, other.framesLeft);
            CountsPerMs = other.CountsPerMs;
            hasStarted = true;
            other.Empty();
        }

        public void Step(SmoothingParams smoothing, double dx, double dy, double dtMs)
        {
            // The 1 Euro filter passes its first step on as it is.
            SmoothingParams running = smoothing?.Kind == FeelSmoothing.OneEuro && !hasStarted ? null : smoothing;
            X.Step(running, dx, dtMs);
            Y.Step(running, dy, dtMs);
            hasStarted = true;
            if (dx != 0 || dy != 0) framesLeft = HistorySize(smoothing);
            if (framesLeft > 0) framesLeft--;
            // A step of no time has no speed of its own.
            if (dtMs > 0) CountsPerMs = LengthOf(X.Paid, Y.Paid) / dtMs;
        }
    }

    // A step is Smooth, Scale for each context that counts, and Finish.
    sealed class MouseStages
    {
        public const int MostContexts = 4; // that can count at once, after switches in quick succession

        readonly Filter current = new Filter();
        readonly Filter[] tails = new Filter[MostContexts]; // of contexts that were left while they owed movement
        double dueX, dueY, dueYawDeg, duePitchDeg; // paid at the end of the step
        double remainderX, remainderY;

        public MouseStages()
        {
            for (int i = 0; i < tails.Length; i++) tails[i] = new Filter();
        }

        public void Reset()
        {
            current.Empty();
            foreach (Filter tail in tails) tail.Empty();
            current.CountsPerMs = remainderX = remainderY = 0;
            ClearDue();
        }

        // What the old context still owes is paid out by its own filter and gain, so a flick lands where it was aimed.
        public void SwitchTo(ContextParams context)
        {
            if (context == current.Context) return;
            TailFor(current.Context).TakeOver(current);
            current.Context = context;
        }

        // For the same context in another tuning. A filter of the same kind plays on.
        public void Retune(ContextParams context)
        {
            SmoothingParams was = current.Context.Mouse.Smoothing, now = context.Mouse.Smoothing;
            if (was?.Kind != now?.Kind || Filter.HistorySize(was) != Filter.HistorySize(now)) Settle(current);
            current.Context = context;
            foreach (Filter tail in tails) Settle(tail);
        }

        public void Smooth(bool smooths, double dx, double dy, double dtMs)
        {
            if (!smooths && current.Owes) Settle(current);
            current.Step(smooths ? current.Context.Mouse.Smoothing : null, Finite(dx), Finite(dy), dtMs);
        }

        public void Scale(SensitivityParams sensitivity, double weight, bool accelerates) =>
            Scale(current, sensitivity, weight, accelerates);

        // The factors are the player's.
        public void Finish(FeelMouse mouse, double factorX, double factorY, bool accelerates, double dtMs)
        {
            foreach (Filter tail in tails)
            {
                if (!tail.Owes) continue;
                tail.Step(tail.Context.Mouse.Smoothing, 0, 0, dtMs);
                Scale(tail, tail.Context.Mouse.Sensitivity, 1, accelerates);
            }
            mouse.X = dueX * factorX;
            mouse.Y = dueY * factorY;
            mouse.YawDeg = dueYawDeg * factorX;
            mouse.PitchDeg = duePitchDeg * factorY;
            mouse.PixelsX = WholePixels(ref remainderX, Finite(mouse.X));
            mouse.PixelsY = WholePixels(ref remainderY, Finite(mouse.Y));
            ClearDue();
        }

        static int WholePixels(ref double remainder, double moved)
        {
            double whole = Nearest(remainder + moved);
            remainder += moved - whole;
            return (int)Clamp(whole, int.MinValue, int.MaxValue);
        }

        void Scale(Filter filter, SensitivityParams sensitivity, double weight, bool accelerates)
        {
            double gain = weight * sensitivity.Gain;
            if (accelerates) gain *= Curves.FactorAt(sensitivity.SpeedCurve, filter.CountsPerMs);
            AddDue(filter.X.Paid * gain, filter.Y.Paid * gain, sensitivity.DegreesPerCount);
        }

        void ClearDue() => dueX = dueY = dueYawDeg = duePitchDeg = 0;

        void AddDue(double x, double y, double degreesPerCount)
        {
            dueX += x;
            dueY += y;
            dueYawDeg += x * degreesPerCount;
            duePitchDeg -= y * degreesPerCount;
        }

        // For a filter that cannot go on: all that it owes is paid in the next step.
        void Settle(Filter filter)
        {
            SensitivityParams sensitivity = filter.Context.Mouse.Sensitivity;
            double gain = sensitivity.Gain;
            if (filter.Owes) AddDue(filter.X.Owed * gain, filter.Y.Owed * gain, sensitivity.DegreesPerCount);
            filter.Empty();
        }

        // The context's own tail if it still has one, else the one that owes least, emptied.
        Filter TailFor(ContextParams context)
        {
            Filter least = tails[0];
            foreach (Filter tail in tails)
            {
                if (tail.Owes && tail.Context == context) return tail;
                if (least.Owes && (!tail.Owes || tail.Owed < least.Owed)) least = tail;
            }
            Settle(least);
            return least;
        }
    }
}
