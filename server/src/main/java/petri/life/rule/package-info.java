/** Rules, with their spellings and names. It knows no board. */
package petri.life.rule;
