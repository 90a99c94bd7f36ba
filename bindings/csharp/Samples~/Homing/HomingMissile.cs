using Trueshot;
using UnityEngine;

/// <summary>Flies to a target, round whatever is on the wall layers.</summary>
public class HomingMissile : MonoBehaviour
{
    public Transform target;
    public LayerMask walls;
    private Missile missile;
    private RayCast cast;

    private void Start()
    {
        var launcher = new Launcher { Speed = 20, TurnRate = Angle.FromDegrees(240), HitRadius = 0.5f };
        missile = launcher.Launch(transform.position, transform.forward);
        cast = (origin, direction, length) => Physics.Raycast(origin, direction, out RaycastHit hit, length, walls) ? hit.distance : (float?)null;
    }

    private void Update()
    {
        var pose = missile.Step(target ? Target.At(target.position) : (Target?)null, Time.deltaTime, cast);
        transform.SetPositionAndRotation(pose.Position, Quaternion.LookRotation(pose.Direction));
        if (pose.Status != MissileStatus.Flying)
        {
            Destroy(gameObject);
        }
    }
}
