/** What the reports share: tables, colours and phrases. */
@NullMarked
package dev.pregen.report;

import org.jspecify.annotations.NullMarked;
