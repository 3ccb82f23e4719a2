package petri.game.command;

import petri.game.match.MatchCommand;
import petri.life.World;

/** A command that needs nothing from outside the game, and so is its own effect. */
public sealed interface DirectCommand extends Command, Effect
        permits Toggle, Place, Clear, Run, Pause, Step, Speed, Profile, Configure, Remove, MatchCommand {
    @Override
    default Effect resolve(World world, Sources sources) {
        return this;
    }
}
