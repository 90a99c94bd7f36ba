using System;
using StandIn;
using Trueshot;
using Trueshot.Components;
using UnityEngine;
using static Scene;

internal static class FacingTests
{
    public static void TurnsABodyWhoseRotationIsFrozen(bool is2D)
    {
        var guard = Empty("guard", Vector3.zero);
        guard.AddBody(is2D).freezeRotation = true;
        ((Aimer)guard.AddComponent(is2D ? typeof(FaceTarget2D) : typeof(FaceTarget))).target = Empty("player", new Vector3(-9, 0, 0)).transform;
        Play(1);
        Check(Vector3.Angle(guard.transform.TransformVector(is2D ? Vector3.right : Vector3.forward), Vector3.right * -1) < 0.1f, "it faces the player");
    }

    public static void BendsACharacterSoThatItsMuzzlePointsAtTheTarget()
    {
        var soldier = Empty("soldier", Vector3.zero);
        var spine = Empty("spine", new Vector3(0, 1, 0), soldier);
        var arm = Empty("arm", new Vector3(0.2f, 1.4f, 0), spine);
        var (bender, face) = (soldier.AddComponent<AimingBones>(), Empty("aim", Vector3.zero, soldier).AddComponent<FaceTarget>());
        (bender.aimer, bender.muzzle) = (face, Empty("muzzle", new Vector3(0.2f, 1.4f, 0.7f), arm).transform);
        bender.bones = new[] { new AimingBones.Bone { bone = spine.transform, limit = Angle.FromDegrees(10) }, new AimingBones.Bone { bone = arm.transform } };
        face.target = Empty("player", new Vector3(-9, 4, 6)).transform;
        Play(1);
        Check(bender.IsOnTarget && Vector3.Angle(bender.muzzle.forward, face.target.position - bender.muzzle.position) < 0.1f, "it points at the player");
        Check(Vector3.Angle(spine.transform.forward, Vector3.forward) is > 5 and < 10.01f, "the spine keeps to its limit");
        face.target = null;
        Play(1);
        Check(Vector3.Angle(bender.muzzle.forward, Vector3.forward) < 0.1f, "it goes back to its animation");
    }

    public static void TurnsAtItsRateAndEndsOnItsTarget(bool is2D)
    {
        foreach (string carrier in new[] { "nothing", "a body", "a mirror" })
        {
            Player.NewScene();
            var mirror = carrier == "a mirror" ? Empty("mirror", Vector3.zero) : null;
            var eye = Empty("eye", Vector3.zero, mirror);
            if (mirror)
            {
                (mirror.transform.localScale, mirror.transform.localRotation) = (new Vector3(-2, 2, is2D ? 0 : 2), Quaternion.Euler(0, 0, 20));
            }
            if (carrier == "a body")
            {
                eye.AddBody(is2D);
            }
            FaceTargetBase facer = is2D ? eye.AddComponent<FaceTarget2D>() : eye.AddComponent<FaceTarget>();
            (facer.target, facer.turnRate) = (Enemy(is2D, new Vector3(5, -7, -6)).transform, Angle.FromDegrees(40));
            if (facer is FaceTarget2D sprite)
            {
                sprite.artFacing = Vector2.up;
            }
            var goal = is2D ? new Vector3(5, -7, 0) : facer.target.position;
            float Gap() => Vector3.Angle(eye.transform.TransformVector(is2D ? Vector3.up : Vector3.forward), goal);
            float first = Gap();
            Play(1);
            Check(Math.Abs(first - Gap() - 40) < 1, $"on {carrier}, it turned by {first - Gap()}");
            Play(4);
            Check(Gap() < 0.01f, $"on {carrier}, it is {Gap()} off");
        }
    }

    public static void StaysUprightAndTurnsRightRound()
    {
        var guard = Empty("guard", Vector3.zero).AddComponent<FaceTarget>();
        (guard.target, guard.staysUpright) = (Enemy(false, new Vector3(0, 9, -5)).transform, true);
        Play(1, afterFrame: () => Check(Vector3.Angle(guard.transform.up, Vector3.up) < 0.01f, "it is upright"));
        Check(Vector3.Angle(guard.transform.forward, Vector3.forward) > 179.9f, "it faces backward");
    }
}
