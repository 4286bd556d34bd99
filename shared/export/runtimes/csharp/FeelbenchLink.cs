// The live link: a debug build takes its tuning from a running Feelbench, and shows it what the player does.
//
//   FeelLink.Attach(player, "My game"); // once for each player
//
// In a release build the compiler drops that call, and the link's files are empty but for its signature.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#if UNITY_EDITOR || ((DEBUG || DEVELOPMENT_BUILD) && !UNITY_WEBGL)
#define FEELBENCH_LINK
#endif
using System;
using System.Diagnostics;
using System.Linq;
using Feelbench.Internal;

namespace Feelbench
{
    public static class FeelLink
    {
        /// <summary>
        /// The game never waits for the studio, and either of them may start first. player.Leave() ends it.
        /// </summary>
        [Conditional("DEBUG"), Conditional("UNITY_EDITOR"), Conditional("DEVELOPMENT_BUILD")]
        public static void Attach(FeelPlayer player, string gameName = "")
        {
#if FEELBENCH_LINK
            player.Observer = player.Observer ?? new Link(player, gameName ?? "");
#endif
        }
    }
}

#if FEELBENCH_LINK
namespace Feelbench.Internal
{
    sealed class Link : IPlayerObserver
    {
        const int DefaultPort = 23335;
        const int MostSamples = 1024;
        const int LongestText = 200;

        readonly FeelPlayer player;
        readonly string hello;
        readonly LinkSocket socket = new LinkSocket(Port());
        FeelTuning taken; // the last that came over this connection
        long takenRevision;

        // What the studio was last told.
        ProfileParams toldProfile; // each tuning has profiles of its own
        ContextParams toldContext;
        FeelSensor toldPad; // each pad has a sensor of its own
        FeelCalibration toldLeft, toldRight;
        int toldOptions;

        public Link(FeelPlayer player, string gameName)
        {
            this.player = player;
            hello = "{\"type\":\"hello\",\"protocol\":1,\"target\":\"csharp\",\"name\":" + ShortText(gameName) + "}";
        }

        // A tuning that has come counts for this very frame.
        public void BeforeUpdate()
        {
            if (socket.Connect())
            {
                socket.SendText(hello);
                taken = null;
                toldProfile = null;
                return; // The studio first hears the state that the game had by itself.
            }
            string message = socket.IsReady() ? socket.ReceiveNewest() : null;
            if (message != null) Take(message);
        }

        public void AfterUpdate()
        {
            // While the studio is behind, frames are dropped. The state is told before the next one that goes.
            if (!socket.IsReady()) return;
            if (HasStateChanged()) SendState();
            SendFrame();
            socket.Flush();
        }

        public void OnLeave() => socket.Close();

        static int Port()
        {
            ushort port;
            string chosen = Environment.GetEnvironmentVariable("FEELBENCH_LINK_PORT");
            return ushort.TryParse(chosen, out port) ? port : DefaultPort;
        }

        static string ShortText(string text) => Json.Quoted(text.Substring(0, Math.Min(text.Length, LongestText)));

        // Whole or not at all.
        void Take(string message)
        {
            var reader = new TuningReader();
            try
            {
                taken = reader.Read(message);
                takenRevision = reader.Revision;
                player.SetTuning(taken);
            }
            catch (FormatException problem)
            {
                Feel.Report?.Invoke($"Feelbench: a tuning was refused, so export again: \"{problem.Message}\"");
                socket.SendText($"{{\"type\":\"refused\",\"revision\":{reader.Revision}"
                    + ",\"reason\":" + ShortText(problem.Message) + "}");
            }
        }

        bool HasStateChanged() =>
            toldProfile != player.Profile || toldContext != player.Context || toldPad != player.Sensor
            || toldLeft != player.Calibration(FeelSide.Left) || toldRight != player.Calibration(FeelSide.Right)
            || toldOptions != player.Options.Version;

        void SendState()
        {
            long revision = player.Tuning == taken ? takenRevision : 0;
            toldProfile = player.Profile;
            toldContext = player.Context;
            toldPad = player.Sensor;
            toldLeft = player.Calibration(FeelSide.Left);
            toldRight = player.Calibration(FeelSide.Right);
            toldOptions = player.Options.Version;
            socket.SendText("{\"type\":\"state\""
                + $",\"revision\":{revision},\"vendor\":{player.PadId >> 16},\"product\":{player.PadId & 0xffff}"
                + $",\"family\":{(int)player.PadFamily},\"profile\":{Json.Quoted(toldProfile.Model)}"
                + $",\"context\":{Json.Quoted(toldContext.Name)},\"options\":{player.Options.Save()}"
                + CalibrationMember("left", toldLeft) + CalibrationMember("right", toldRight) + "}");
        }

        static string CalibrationMember(string side, FeelCalibration stick)
        {
            if (stick == null) return "";
            return ",\"" + side + "\":{"
                + $"\"centerX\":{Json.Number(stick.CenterX)},\"centerY\":{Json.Number(stick.CenterY)}"
                + $",\"inner\":{Json.Number(stick.Inner)},\"outer\":{Json.Number(stick.Outer)}"
                + ",\"gateRadii\":[" + string.Join(",", stick.GateRadii.Select(Json.Number)) + "]}";
        }

        void SendFrame()
        {
            FeelInput input = player.Input;
            int sampleCount = Math.Min(input.Gyro.Count, MostSamples);
            socket.StartNumbers(28 + 7 * sampleCount);
            Put(socket.ClockMs, player.DtMs);
            Put(input.LeftX, input.LeftY);
            Put(input.RightX, input.RightY);
            Put(input.LeftTrigger, input.RightTrigger);
            Put(input.MouseX, input.MouseY);
            socket.Put(input.GyroPaused ? 1 : 0);
            Put(player.Left);
            Put(player.Right);
            Put(player.LeftTrigger, player.RightTrigger);
            Put(player.Mouse.YawDeg, player.Mouse.PitchDeg);
            Put(player.Gyro.YawDeg, player.Gyro.PitchDeg);
            Put(player.Sensor.Bias);
            for (int i = 0; i < sampleCount; i++)
            {
                socket.Put(input.Gyro[i].DtMs);
                Put(input.Gyro[i].Rate);
                Put(input.Gyro[i].Acceleration);
            }
        }

        void Put(double first, double second)
        {
            socket.Put(first);
            socket.Put(second);
        }

        void Put(FeelVector vector)
        {
            Put(vector.X, vector.Y);
            socket.Put(vector.Z);
        }

        void Put(FeelStickOutput stick)
        {
            Put(stick.X, stick.Y);
            Put(stick.YawDeg + stick.FlickDeg, stick.PitchDeg);
        }
    }
}
#endif
