using System;
using UnityEngine;
using UnityEngine.Events;

namespace Trueshot.Components
{
    // What the Inspector shows. Scenes are saved under these names, so they can never change.
    public abstract partial class AimingTurretBase
    {
        [Tooltip("Where shells leave. It is a child of the barrel. Without one, they leave from the pivot.")]
        public Transform muzzle;

        [Tooltip("The prefab to fire. One with no dynamic body and no homing component is moved for you. Without one, only On Fire is called.")]
        public GameObject shell;

        [Tooltip("The shell sets the gravity, damping, engine and tick here, and the turret sets the shooter's velocity.")]
        public Gun gun = new Gun { Speed = 40, Lifetime = 10, FixedArc = true };

        [Tooltip("The seconds between its shots, or its bursts.")]
        public float reload = 1;

        [Tooltip("It takes a target once any of that is this near.")]
        public float range = float.PositiveInfinity;

        [Tooltip("Which of the objects with its target tag it prefers. With a splash, Soonest Hit goes for the thickest crowd.")]
        public Priority priority;

        [Tooltip("It does not fire into these layers. Triggers, shells, its targets and its own body never count.")]
        public LayerMask walls = Physics.DefaultRaycastLayers;

        [Tooltip("Its shots miss the objects with this tag, where those will be when they pass.")]
        public string allyTag = "";

        [Tooltip("It aims, but does not fire.")]
        public bool holdsFire;

        [Tooltip("Called with each shot, after its shell is spawned.")]
        public UnityEvent<Shot> onFire = new UnityEvent<Shot>();

        [Header("Weapon"), Tooltip("What each shot takes off a Targetable's health. No turret fires at one that the shots in the air will kill.")]
        public float damage;

        [Tooltip("How many shots it fires before it reloads.")]
        public int burst = 1;

        [Tooltip("The seconds between those.")]
        public float burstInterval;

        [Tooltip("Up to 8 offsets from the muzzle, which fire in turn. X is forward, Y is to the side and Z is up.")]
        public Vector3[] muzzles = Array.Empty<Vector3>();

        [Tooltip("Its shots scatter by up to this much.")]
        public Angle spread;

        [Tooltip("Its shots burst over this radius. It spares its allies, and aims where it catches most.")]
        public float splash;

        [Tooltip("For a game that is seen from above: its shots pass over walls and allies, and you draw them as peaking this high.")]
        public float drawnLob;

        [Tooltip("Its shots hit at once, as a laser's do. It needs no shell.")]
        public bool isBeam;

        [Tooltip("A shot must also miss the allies for this many seconds after its hit. Below zero, that is a second for a shot that may miss.")]
        public float overshoot = -1;

        [Header("Sight"), Tooltip("The radius of a target that has no collider.")]
        public float hitRadius = 0.25f;

        [Tooltip("It notices only a target that is within this of its barrel.")]
        public Angle cone = Angle.FromDegrees(180);

        [Tooltip("Whether it knows of a target that is behind cover. By default it always knows of its own Target.")]
        public SightThroughWalls sightThroughWalls;

        [Tooltip("The seconds for which it follows a target that it has lost sight of, and waits before it returns to rest.")]
        public float memory = 2;

        [Tooltip("When idle, it lines up on a target that will come into range or view within this many seconds.")]
        public float foresight = 2;

        [Header("Skill"), Tooltip("It acts on what it saw this many seconds ago.")]
        public float reaction;

        [Range(0, 1), Tooltip("The share of the lead that it allows for.")]
        public float lead = 1;

        [Range(0, 1), Tooltip("It lands this share of its shots, and misses closely with the rest. Below 1, tell it how each ended with Record.")]
        public float hitShare = 1;

        [Range(0, 1), Tooltip("At a target with a Player Learner, it waits for at least this chance of a hit.")]
        public float leastChance;

        [Tooltip("Its dice come from this, and from where it first stands.")]
        public int seed;

        /// <summary>It takes only the targets that this allows. It may be null.</summary>
        [NonSerialized] public Func<Transform, bool> Filter;

        /// <summary>It prefers the target with the highest score. It may be null.</summary>
        [NonSerialized] public Func<Transform, float> Score;

        private SentrySettings Settings()
        {
            var it = Is2D ? SentrySettings.For2D : SentrySettings.For3D;
            it.IgnoredAxis = Is2D ? Axis.Z : gun.IgnoredAxis;
            (it.Reload, it.Burst, it.BurstInterval) = (reload, (uint)Math.Max(burst, 0), burst > 1 ? burstInterval : 0);
            (it.Damage, it.Spread, it.Splash, it.DrawnLob, it.IsBeam) = (damage, spread, splash, drawnLob, isBeam);
            (it.Range, it.Priority, it.Cone, it.Memory, it.Foresight) = (range, priority, cone, memory, foresight);
            (it.HasOvershoot, it.Overshoot, it.MinChance, it.Seed) = (overshoot >= 0, Mathf.Max(overshoot, 0), leastChance, (uint)seed);
            it.SightThroughWalls = sightThroughWalls == SightThroughWalls.IfItLobs && IsThere(target) ? SightThroughWalls.Yes : sightThroughWalls;
            it.ShotRadius = shell ? Colliders.RadiusOf(shell) : 0;
            if (shell && shell.TryGetComponent(out HomingBase _))
            {
                it.Range = Math.Min(range, Math.Min(gun.Range.Or(range), gun.Ring.Or(range)));
            }
            return it;
        }
    }
}
