/** pregen rbac: the permissions that it takes to apply the output, or to let Kyverno generate it. */
@NullMarked
package dev.pregen.report.rbac;

import org.jspecify.annotations.NullMarked;
