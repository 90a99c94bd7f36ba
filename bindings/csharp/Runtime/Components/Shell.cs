using System;
using UnityEngine;
using UnityEngine.Events;

namespace Trueshot.Components
{
    /// <summary>What a gun has fired. A dynamic body gets the air's force, and anything else is moved along the shot, whatever its own script does. It ends with the gun's lifetime. A turret adds one if its prefab has none.</summary>
    [AddComponentMenu("Trueshot/Shell"), DefaultExecutionOrder(Aimer.Order + 1), DisallowMultipleComponent]
    public sealed class Shell : MonoBehaviour
    {
        [Tooltip("It is destroyed by the first thing that it collides with.")]
        public bool endsOnHit = true;

        [Tooltip("Called with what it collides with.")]
        public UnityEvent<GameObject> onHit = new UnityEvent<GameObject>();

        private Gun gun;
        private Body body;
        private Projectile flight;
        private Transform hitbox;
        private bool isFired, wasDynamic, hasEnded;
        /// <summary>For one that it moves: where the last two ticks left it, and where it hits.</summary>
        private Vector3 before, placed, point;
        /// <summary>For a hit that is between triggers: its age then, and the velocity to take up again after it.</summary>
        private float? stopsAt;
        private Vector3? heldBack;
        private double pushedAt = double.NegativeInfinity;

        /// <summary>Gives a gun the gravity, damping, engine and tick that a prefab will fly with. A null prefab changes nothing.</summary>
        public static void Describe(GameObject prefab, ref Gun gun)
        {
            if (!prefab)
            {
                return;
            }
            var body = Body.On(prefab);
            if (prefab.TryGetComponent(out HomingBase missile))
            {
                gun = new Gun { Speed = missile.launcher.Speed, Lifetime = gun.Lifetime, Range = gun.Range, Ring = gun.Ring, Barrel = gun.Barrel };
            }
            else if (body.IsDynamic)
            {
                (gun.Gravity, gun.Damping, gun.Dt) = (body.Gravity, body.Damping, Time.fixedDeltaTime);
                gun.Engine = body.Is2D ? PhysicsEngine.Unity2d : PhysicsEngine.Unity3d;
            }
        }

        /// <summary>Sends a new instance of the prefab on a shot, from FixedUpdate. It passes through its shooter and other shells. A missile homes in on the target.</summary>
        public static void Launch(GameObject instance, in Gun gun, in Shot shot, Transform shooter, Transform target = null)
        {
            var body = Body.On(instance);
            instance.SetActive(true);
            if (instance.TryGetComponent(out HomingBase missile))
            {
                missile.Launch(shot.Direction, target, shooter, (Vector3)gun.ShooterVelocity * gun.Inherit);
                return;
            }
            var shell = instance.TryGetComponent(out Shell own) ? own : instance.AddComponent<Shell>();
            (shell.gun, shell.body, shell.flight) = (gun, body, new Projectile(shot));
            shell.hitbox = target && new Colliders(Body.Whole(target)).AreAllTriggers ? Body.Whole(target) : null;
            (shell.stopsAt, shell.heldBack) = (!body.IsDynamic || shell.hitbox || new Colliders(instance.transform).AreAllTriggers ? shot.Time : (float?)null, null);
            Colliders.ClearTheWay(instance.transform, shooter, target);
            (shell.isFired, shell.wasDynamic, shell.hasEnded) = (true, body.IsDynamic, false);
            (shell.before, shell.placed, shell.point) = (shot.Origin, shot.Origin, shot.Point);
            if (body.IsDynamic)
            {
                body.Launch(shot.Velocity);
            }
            // Unity may not call it until the next tick.
            shell.FixedUpdate();
        }

        internal static void Check(GameObject prefab, bool is2D)
        {
            if (!prefab)
            {
                return;
            }
            var body = Body.On(prefab);
            if (prefab.TryGetComponent(out HomingBase missile) ? missile.Is2D != is2D : body.Exists && body.Is2D != is2D)
            {
                throw new ArgumentException($"the shell {prefab.name} must be {(is2D ? "2D" : "3D")}, as its turret is");
            }
        }

        private void FixedUpdate()
        {
            if (!isFired || pushedAt == Time.fixedTimeAsDouble)
            {
                return;
            }
            pushedAt = Time.fixedTimeAsDouble;
            if (gun.Lifetime > 0 && flight.Age > gun.Lifetime)
            {
                Destroy(gameObject);
            }
            else if (body.IsDynamic)
            {
                Push();
            }
            else if (!wasDynamic)
            {
                Move();
            }
            else
            {
                // The game has stopped it, as an arrow that sticks.
                flight.Age += Time.fixedDeltaTime;
            }
        }

        private void LateUpdate()
        {
            if (isFired && !wasDynamic)
            {
                transform.position = Vector3.Lerp(before, placed, (float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime);
            }
        }

        private void Move()
        {
            bool hits = stopsAt - flight.Age is float left && left > 0 && left <= Time.fixedDeltaTime;
            gun.Step(ref flight, Time.fixedDeltaTime);
            (before, placed) = (placed, hits ? point : (Vector3)flight.Position);
            transform.position = placed;
        }

        private void Push()
        {
            if (heldBack is Vector3 velocity)
            {
                body.Launch(body.Velocity + velocity);
                heldBack = null;
            }
            if (gun.LinearDrag != 0 || gun.QuadraticDrag != 0 || gun.Thrust != 0 || gun.SpeedChange != 0)
            {
                (flight.Position, flight.Velocity) = (body.PositionOf(transform), body.Velocity);
                body.AddForce(gun.Force(flight, body.Mass));
            }
            StopInsideTheTarget();
            flight.Age += Time.fixedDeltaTime;
        }

        /// <summary>Unity tests a trigger only where a tick leaves it, so the tick of the hit ends there.</summary>
        private void StopInsideTheTarget()
        {
            if (stopsAt - flight.Age is float left && left > 0 && left < Time.fixedDeltaTime)
            {
                heldBack = body.Velocity * (1 - left / Time.fixedDeltaTime);
                body.Launch(body.Velocity - heldBack.Value);
            }
        }

        private void OnCollisionEnter(Collision collision) => Hit(collision.gameObject);

        private void OnCollisionEnter2D(Collision2D collision) => Hit(collision.gameObject);

        private void OnTriggerEnter(Collider other) => Enter(other, other.isTrigger);

        private void OnTriggerEnter2D(Collider2D other) => Enter(other, other.isTrigger);

        /// <summary>A trigger is a zone to fly through, unless it is all that the target has.</summary>
        private void Enter(Component other, bool isTrigger)
        {
            if (!isTrigger || (hitbox && other.transform.IsChildOf(hitbox)))
            {
                Hit(Body.Whole(other.transform).gameObject);
            }
        }

        private void Hit(GameObject struck)
        {
            if (hasEnded)
            {
                return;
            }
            hasEnded = endsOnHit;
            onHit.Invoke(struck);
            if (endsOnHit)
            {
                Destroy(gameObject);
            }
        }
    }
}
