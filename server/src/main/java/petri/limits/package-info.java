/** Who may use how much: the operator's limits, memory accounts, and what each command costs. */
package petri.limits;
