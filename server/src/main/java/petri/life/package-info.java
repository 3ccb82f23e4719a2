/** The board, and stepping it. Nothing here knows of players, time or threads. */
package petri.life;
