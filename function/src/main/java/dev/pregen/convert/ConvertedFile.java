package dev.pregen.convert;

import dev.pregen.krm.Resource;

/** The YAML documents that take the place of one policy or exception. */
public record ConvertedFile(Resource original, String text) {}
