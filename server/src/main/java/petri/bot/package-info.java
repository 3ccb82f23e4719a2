/** Players of matches that know only what the protocol tells them, and the tournament that measures them. */
package petri.bot;
