namespace Trueshot
{
    public partial struct BodyMotion
    {
        /// <summary>A body with its nose along a direction. Its angular velocity is in radians a second.</summary>
        public BodyMotion(Vec3 position, Vec3 direction, Vec3 velocity, Vec3? angularVelocity = null) : this() =>
            (Position, Direction, Velocity, HasAngularVelocity, AngularVelocity) = (position, direction, velocity, angularVelocity.HasValue, angularVelocity ?? default);

        /// <summary>The same in 2D, with how far it turns in a second, from +x toward +y.</summary>
        public BodyMotion(Vec2 position, Vec2 direction, Vec2 velocity, Angle spin) : this((Vec3)position, direction, velocity, new Vec3(0, 0, spin.Radians)) { }
    }

    public sealed partial class Helm
    {
        /// <summary>A helm with these settings.</summary>
        public Helm(HelmSettings settings) => Native.trueshot_helm_init(settings.Filled, out Raw).Check();

        /// <summary>The torque for the next dt seconds, to point a body along a goal. Multiply it by the body's inertia. In 2D, use its Z.</summary>
        public Vec3 Face(BodyMotion body, Vec3 goal, float dt)
        {
            Native.trueshot_helm_face(ref Raw, body.Marked, goal, dt, out Vec3 torque).Check();
            return torque;
        }
    }
}
