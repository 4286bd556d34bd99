// Checks that the exported code, built by your compiler, agrees with the studio. See feelbench-csharp.md.
using System;
using System.Linq;

namespace Feelbench
{
    public sealed class SelfTest
    {
        // A row's first column. After each is what the other columns hold, before any expected results.
        enum Call
        {
            Reset, Stick, CalibratedStick, Trigger, Mouse, Ids, Family, // profile, context, side, x, y, dtMs
            NewPlayer, // profile, context
            SetPad, // vendor, product, family
            SetContext, // context
            SetOption, // option, value
            SetCalibration, // side, inner, outer
            GyroSamples, // how many, and the sample
            Frame, // dtMs, both sticks, both triggers, the mouse, whether the gyro is paused
            ExpectStick, // side
            ExpectTurn,
            NewCalibrator,
            CalibratorFrames, // how many, x, y, dtMs
            ExpectCalibration,
            CalibrateGyro,
        }

        enum Tolerance { Pad, Mouse }

        readonly FeelStick stick = new FeelStick();
        readonly FeelMouse mouse = new FeelMouse();
        readonly FeelInput input = new FeelInput();
        FeelPlayer player;
        FeelStickCalibrator calibrator;
        FeelGyroCalibrator gyroCalibrator;
        double carriedX, carriedY, worstPad, worstMouse;
        int row, column;

        public static int Main()
        {
            var test = new SelfTest();
            int count = Vectors.Rows.GetLength(0);
            for (int row = 0; row < count; row++)
            {
                if (test.Passes(row)) continue;
                Console.WriteLine($"FAILED at vector {row + 1}");
                return 1;
            }
            Console.WriteLine(FormattableString.Invariant(
                $"passed {count} vectors; worst error {test.worstPad:0.0e0} (pad), {test.worstMouse:0.0e0} (mouse)"));
            return 0;
        }

        static FeelCalibration Unit(double inner, double outer) => new FeelCalibration
        {
            CenterX = Vectors.UnitCenter[0], CenterY = Vectors.UnitCenter[1], GateRadii = Vectors.UnitRadii,
            Inner = inner, Outer = outer,
        };

        double Next() => Vectors.Rows[row, column++];

        bool Passes(int index)
        {
            row = index;
            column = 0;
            var call = (Call)Next();
            if (call < Call.NewPlayer) return ControlPasses(call);
            return call < Call.NewCalibrator ? PlayerPasses(call) : CalibrationPasses(call);
        }

        bool ControlPasses(Call call)
        {
            var profile = (FeelProfile)Next();
            var context = (FeelContext)Next();
            var side = (FeelSide)Next();
            double x = Next(), y = Next(), dtMs = Next();
            switch (call)
            {
                case Call.Reset:
                    Feel.ResetStick(stick);
                    Feel.ResetMouse(mouse);
                    carriedX = carriedY = 0;
                    return true;
                case Call.Stick:
                case Call.CalibratedStick:
                    Feel.StepStick(stick, profile, context, side, x, y, dtMs, call == Call.Stick ? null : Unit(0, 0));
                    return Agrees(Tolerance.Pad, stick.X, stick.Y, stick.YawDeg, stick.PitchDeg);
                case Call.Trigger:
                    return Agrees(Tolerance.Pad, Feel.Trigger(profile, context, side, x));
                case Call.Mouse:
                    Feel.StepMouse(mouse, context, x, y, dtMs);
                    carriedX += mouse.X - mouse.PixelsX;
                    carriedY += mouse.Y - mouse.PixelsY;
                    return Agrees(Tolerance.Mouse, mouse.X, mouse.Y, mouse.YawDeg, mouse.PitchDeg)
                        && Math.Max(Math.Abs(carriedX), Math.Abs(carriedY)) < 0.501;
                case Call.Ids:
                    return Feel.ProfileForIds((int)x, (int)y) == (FeelProfile)Next();
                default:
                    return Feel.ProfileForFamily((FeelFamily)x) == (FeelProfile)Next();
            }
        }

        bool PlayerPasses(Call call)
        {
            switch (call)
            {
                case Call.NewPlayer:
                    player = new FeelPlayer();
                    gyroCalibrator = new FeelGyroCalibrator();
                    int profile = (int)Next(), context = (int)Next();
                    return (profile == 0 || player.SetProfile(player.Tuning.Profiles[profile].Model))
                        && (context == 0 || player.SetContext((FeelContext)context));
                case Call.SetPad:
                    player.SetPad((int)Next(), (int)Next(), (FeelFamily)Next());
                    return player.Profile == player.Tuning.Profiles[(int)Next()];
                case Call.SetContext:
                    return player.SetContext((FeelContext)Next());
                case Call.SetOption:
                    player.Options.Set((FeelOption)Next(), Next());
                    return true;
                case Call.SetCalibration:
                    return player.SetCalibration((FeelSide)Next(), Unit(Next(), Next()));
                case Call.GyroSamples:
                    int count = (int)Next();
                    var sample = new FeelGyroSample
                    {
                        DtMs = Next(), Gx = Next(), Gy = Next(), Gz = Next(), Ax = Next(), Ay = Next(), Az = Next(),
                    };
                    input.Gyro.AddRange(Enumerable.Repeat(sample, count));
                    return true;
                case Call.Frame:
                    PlayFrame();
                    return true;
                case Call.ExpectStick:
                    bool isLeft = (FeelSide)Next() == FeelSide.Left;
                    FeelStickOutput output = isLeft ? player.Left : player.Right;
                    return Agrees(Tolerance.Pad, output.X, output.Y, output.YawDeg, output.PitchDeg, output.FlickDeg,
                        output.StepX, output.StepY, isLeft ? player.LeftTrigger : player.RightTrigger);
                default:
                    return Agrees(Tolerance.Mouse, player.Mouse.X, player.Mouse.Y,
                        player.Gyro.YawDeg, player.Gyro.PitchDeg, player.YawDeg, player.PitchDeg);
            }
        }

        void PlayFrame()
        {
            double dtMs = Next();
            input.LeftX = Next();
            input.LeftY = Next();
            input.RightX = Next();
            input.RightY = Next();
            input.LeftTrigger = Next();
            input.RightTrigger = Next();
            input.MouseX = Next();
            input.MouseY = Next();
            input.GyroPaused = Next() == 1;
            player.Update(input, dtMs);
            input.ClearMovement();
        }

        bool CalibrationPasses(Call call)
        {
            switch (call)
            {
                case Call.NewCalibrator:
                    calibrator = new FeelStickCalibrator();
                    return true;
                case Call.CalibratorFrames:
                    double count = Next(), x = Next(), y = Next(), dtMs = Next();
                    for (int i = 0; i < count; i++) calibrator.Update(x, y, dtMs);
                    return calibrator.Phase == (FeelCalibrationPhase)Next();
                case Call.ExpectCalibration:
                    FeelCalibration result = calibrator.Result;
                    return result != null && Agrees(Tolerance.Pad, result.CenterX, result.CenterY,
                        result.Inner, result.Outer, result.GateRadii.Average());
                case Call.CalibrateGyro:
                    FeelGyroPhase phase = gyroCalibrator.Update(player, input);
                    input.ClearMovement();
                    return phase == (FeelGyroPhase)Next();
                default:
                    return false;
            }
        }

        // With the row's remaining columns.
        bool Agrees(Tolerance tolerance, params double[] results)
        {
            bool isMouse = tolerance == Tolerance.Mouse;
            foreach (double result in results)
            {
                double wanted = Next();
                double error = Math.Abs(result - wanted) / (isMouse ? Math.Max(Math.Abs(wanted), 0.01) : 1);
                if (isMouse) worstMouse = Math.Max(worstMouse, error);
                else worstPad = Math.Max(worstPad, error);
                if (!(error <= (isMouse ? 1e-4 : 1e-5))) return false;
            }
            return true;
        }
    }
}
