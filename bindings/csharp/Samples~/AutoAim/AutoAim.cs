using Trueshot;
using UnityEngine;

/// <summary>Turns a sprite that is drawn facing up toward a target.</summary>
public class AutoAim : MonoBehaviour
{
    public Transform target;
    public float degreesPerSecond = 180;

    private void Update()
    {
        var sprite = Convention.Unity.WithArtFacing(Vector2.up);
        if (target && sprite.TryFacing((Vector2)transform.position, (Vector2)target.position, out float goal))
        {
            float rotation = sprite.TurnToward(transform.eulerAngles.z, goal, degreesPerSecond * Time.deltaTime);
            transform.rotation = Quaternion.Euler(0, 0, rotation);
        }
    }
}
