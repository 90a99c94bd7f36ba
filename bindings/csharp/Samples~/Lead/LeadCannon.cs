using Trueshot;
using UnityEngine;

/// <summary>Fires Rigidbody shells that hit a moving target. Set the damping to the shell's own.</summary>
public class LeadCannon : MonoBehaviour
{
    public Rigidbody shell;
    public Transform target;
    public float speed = 40, damping = 0.1f, reload = 1;
    private Tracker tracker = new Tracker(smoothing: 0.1f, maxSpeed: 100);
    private float loadedAt;

    private void FixedUpdate()
    {
        if (!target)
        {
            return;
        }
        tracker.Observe(target.position, Time.fixedDeltaTime);
        var gun = new Gun { Speed = speed, Gravity = Physics.gravity, Damping = damping, Engine = PhysicsEngine.Unity3d, Dt = Time.fixedDeltaTime };
        if (Time.time >= loadedAt && tracker.TryGetTarget(out Target seen) && gun.TryAim(transform.position, seen, out Shot shot))
        {
            Instantiate(shell, shot.Origin, Quaternion.identity).AddForce(shot.Velocity, ForceMode.VelocityChange);
            loadedAt = Time.time + reload;
        }
    }
}
