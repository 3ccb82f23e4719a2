/** A room's settings, and how a mode adds its own. */
package petri.game.settings;
