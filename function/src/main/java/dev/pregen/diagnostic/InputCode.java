package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about reading files, manifests and the configuration. */
public enum InputCode implements Code {
    INVALID_YAML(ERROR, "A file cannot be read as YAML or JSON."),
    INVALID_MANIFEST(ERROR, "A document is not a resource that an API server would take."),
    UNKNOWN_FIELD(ERROR, "A document has a field that its kind does not have."),
    INVALID_VALUE(ERROR, "A field has a value of the wrong type, or one that it cannot take."),
    UNKNOWN_KIND(ERROR, "No cluster has this kind: its name or its group is misspelt."),
    INVALID_SELECTOR(ERROR, "An API server would refuse this label selector."),
    INVALID_CONFIG(ERROR, "The PolicySet, an option or a plugin parameter has a mistake."),
    INVALID_PATH(ERROR, "A path cannot be used in the role that it was given."),
    PATH_LEADS_OUT(ERROR, "A path or a link leads out of the folder that pregen must stay in."),
    CANNOT_READ(ERROR, "A file or folder is missing, or cannot be read."),
    INPUT_TOO_LARGE(
            ERROR, "A file is larger than pregen reads, or the objects to follow are too many or nest too deep."),
    EMPTY_PIPE(ERROR, "A pipe gave no resource, as when the command before it fails."),
    PROGRAM_MISSING(ERROR, "kustomize, Helm or Git is needed, and is not on the PATH."),
    BUILD_FAILED(ERROR, "kustomize or Helm could not build a folder, or Flux could not fill in its variables."),
    BUILD_TIMED_OUT(ERROR, "kustomize or Helm took longer than option buildTimeout allows."),
    EXPANSION_FAILED(ERROR, "An ApplicationSet or a ResourceSet has a mistake that stops its controller too."),
    TEMPLATE_UNSUPPORTED(ERROR, "pregen cannot tell exactly what an ApplicationSet or a ResourceSet gives."),
    UNBUILT_KUSTOMIZATION(
            WARNING, "A folder is read as files, and its kustomization would change a trigger or a source."),
    SOURCE_UNSEEN(
            WARNING,
            "A cluster gets objects that pregen does not read. For a part that goes to a known namespace it is a notice if rules watch only Namespaces."),
    PATH_MISSING(WARNING, "A followed object names a folder or a file that its source does not have."),
    NAMESPACE_UNDECLARED(
            WARNING, "Flux or Argo CD applies an object into a Namespace that has no manifest, so no rule sees it."),
    OTHER_OUTPUT_LISTED(
            WARNING, "A cluster gets the output of another cluster, or earlier output from another folder."),
    OUTPUT_MOVED(WARNING, "A kustomization, Flux or Argo CD would move or rename the objects of the output folder."),
    IMPLIED_NAMESPACE(WARNING, "An Application or a HelmRelease creates a Namespace that no rule sees."),

    DESTINATION_UNSEEN(
            WARNING,
            "A destination has no Application, or an Application's cluster no destination; or the plugin is asked to generate for one that no rule sees."),
    OUTPUT_NOT_PATCHED(
            WARNING, "A kustomization patches committed output, and the Argo CD plugin prints it unpatched."),
    OUTPUT_NOT_APPLIED(NOTICE, "Nothing that pregen has followed applies the output folder."),
    PLACEHOLDER_REMAINS(WARNING, "A generated object holds a variable that neither pregen nor Flux will fill in."),
    NESTED_PATH(WARNING, "A cluster's path is within another of its paths, which other clusters may share."),
    POLICY_AS_RESOURCE(
            WARNING,
            "A generate policy is named as a resource, so it does not run. Among a folder's other manifests it is a notice."),
    CONFIG_NOT_USED(NOTICE, "A command failed that named a PATH, and so did not use the pregen.yaml beside it."),
    UNUSED_EXCLUDE(NOTICE, "A pattern of exclude fits no file or folder that was read."),
    UNFILLED_VARIABLE(WARNING, "A trigger's name or label holds a variable that nothing will fill in."),
    PLACEHOLDER_COPIED(
            WARNING, "A rule copies a placeholder from an input into a target, where Flux would fill it in."),
    MARKER_IN_VALUE(ERROR, "A value quotes Argo CD's skip marker, which would leave out its whole file."),
    UNKNOWN_REF(ERROR, "Git does not know the commit that diff is to compare with."),
    CONFLICTING_INPUTS(ERROR, "Two inputs that a rule depends on have the same id and different content."),
    DUPLICATE_INPUT(NOTICE, "Two inputs are the same object, with the same content."),
    FILE_PASSED_OVER(WARNING, "An input file is empty, broken or misnamed, or kustomize ignores a part of it."),
    NOT_CHECKED_OUT(
            WARNING, "An input is in a submodule that is not checked out, or is left out of a sparse checkout."),
    UNUSED_POLICY_SET(WARNING, "A PolicySet is among the resources, where it has no effect."),
    UNQUOTED_LABEL(WARNING, "A label or annotation is a number or a boolean to YAML, which an API server refuses."),
    UNKNOWN_SCOPE(WARNING, "A trigger has no namespace, and no CRD says whether its kind needs one."),
    DEFAULT_NAMESPACE(WARNING, "A trigger names no namespace, so it is taken to be in default."),
    STALE_INPUT(WARNING, "An input was generated earlier, and no rule gives it now.");

    private final Entry entry;

    InputCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
