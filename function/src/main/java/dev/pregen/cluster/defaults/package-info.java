/** What an API server adds to an object, and leaves out of it, before a policy sees it. As of Kubernetes 1.34. */
@NullMarked
package dev.pregen.cluster.defaults;

import org.jspecify.annotations.NullMarked;
