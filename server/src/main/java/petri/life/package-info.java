/** The board and its rule. Nothing here knows of players, time or threads. */
package petri.life;
