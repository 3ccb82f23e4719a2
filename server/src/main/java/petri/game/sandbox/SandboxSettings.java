package petri.game.sandbox;

import petri.game.Mode;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;
import petri.life.World;

/** A sandbox has no settings of its own. */
public record SandboxSettings() implements ModeSettings {
    public static final double DEFAULT_RATE = 10;

    public static final World DEFAULT_WORLD = World.torus(128, 96);

    /** All the settings of a new sandbox. */
    public static Settings forRoom(String name, World world) {
        return Settings.of(name, world, DEFAULT_RATE, new SandboxSettings());
    }

    static Settings read(SettingsInput input) {
        return forRoom("Sandbox", input.world(DEFAULT_WORLD));
    }

    @Override
    public Mode.State initialState(World world) {
        return new Sandbox.State();
    }

    @Override
    public boolean followsRunningSetting() {
        return true;
    }
}
