/** pregen audit: the requirements and the validate policies of every cluster, in one table. */
@NullMarked
package dev.pregen.report.audit;

import org.jspecify.annotations.NullMarked;
