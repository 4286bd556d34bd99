// Uses a player as a game's menus do. player_game.gd is its twin.
using System;
using System.Globalization;
using System.IO;
using Feelbench;
using static Report;

static class Game
{
    static void Main()
    {
        // Its decimal mark is a comma.
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var player = new FeelPlayer();
        var input = new FeelInput { RightX = 1 };
        player.SetPad(0x054c, 0x0ce6);
        player.Update(input, 10);
        Show("misspelt", player.SetContext("on fot"), player.SetContext("on fot"), player.SetProfile("nothing"));
        player.Update(input, 10);
        Show("playsOn", player.Context.Name, player.YawDeg);

        Show("tunedValues", player.Option(FeelOption.LeftInnerDeadZone), player.Option(FeelOption.RightScaleX),
            FeelOptions.Table[(int)FeelOption.GyroSpace].Choices[(int)player.Option(FeelOption.GyroSpace)]);
        player.Options.Set(FeelOption.RightScaleX, 99);
        player.Options.Set(FeelOption.RightScaleY, double.NaN);
        player.Options.Set(FeelOption.LeftInnerDeadZone, 0.125);
        player.Options.Set(FeelOption.SwapSticks, true);
        player.Options.Set(FeelOption.GyroSpace, 0);
        Show("saved", player.Options.Save());
        for (int i = 0; File.Exists($"save{i}.txt"); i++)
            Show($"load{i}", player.Options.Load(File.ReadAllText($"save{i}.txt")), player.Options.Save());

        var sound = new FeelCalibration { CenterX = 0.1, GateRadii = new[] { 1.0 }, Inner = 0.02 };
        Show("calibrated", player.SetCalibration(FeelSide.Left, sound), player.Option(FeelOption.LeftInnerDeadZone));
        Show("damaged",
            player.SetCalibration(FeelSide.Right, new FeelCalibration { CenterX = double.NaN, GateRadii = new[] { 1.0 } }),
            player.SetCalibration(FeelSide.Right, new FeelCalibration { GateRadii = new[] { 0.0 } }),
            player.SetCalibration(FeelSide.Right, new FeelCalibration()),
            player.Sensor.SetBias(new FeelVector(0, double.NaN, 0)));
        player.SetPad(0x045e, 0x0b13);
        Show("nextPad", player.Profile.Model, player.Calibration(FeelSide.Left) == null);

        input = new FeelInput { LeftX = double.NaN, RightY = double.PositiveInfinity, MouseX = 1e300, LeftTrigger = double.NaN };
        input.Gyro.Add(new FeelGyroSample { DtMs = double.NaN, Gy = double.NaN, Ay = double.PositiveInfinity });
        player.Update(input, double.NaN);
        Show("badInput", player.Left.X, player.Right.Y, player.YawDeg, player.PitchDeg, player.LeftTrigger);

        Play(player, input, 300);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Play(player, input, 3000);
        long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
        Show("allocated", bytes);
    }

    static void Play(FeelPlayer player, FeelInput input, int frames)
    {
        for (int frame = 0; frame < frames; frame++)
        {
            input.ClearMovement();
            input.LeftX = input.RightY = input.MouseX = Math.Sin(frame / 9.0);
            for (int i = 0; i < 4; i++) input.Gyro.Add(new FeelGyroSample { DtMs = 4, Gy = 0.5, Ay = 1 });
            player.SetContext(frame % 20 < 10 ? "on foot" : "menu");
            player.Update(input, 16);
        }
    }
}
