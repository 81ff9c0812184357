# ApplicationSets over the files and clusters of SampleSets. Each document has fields of a set's spec, and says how many
# Applications Argo CD gives, or with which words pregen reports that Argo CD fails. REPO is the repository.
case: list, plain
gives: 2
generators: [{list: {elements: [{id: a, values: {x: '1'}}, {id: b, url: 'https://b'}]}}]
show: '{{ id }} {{values.x}} {{url}} {{}} {{.id}} {{{id}}}'
name: '{{id}}'
---
case: list, plain, with elementsYaml
gives: 2
generators: [{list: {elements: [{id: a}], elementsYaml: '[{id: b, count: 1, map: {k: v}}]'}}]
show: '{{count}} {{map.k}}'
name: '{{id}}'
---
case: plain braces on two lines, and unclosed ones, are left alone
gives: 1
generators: [{list: {elements: [{id: a}]}}]
show: "{{id\n}} {{"
name: '{{id}}'
---
case: plain braces that stay open after closed ones
fails: has no }}
generators: [{list: {elements: [{id: a}]}}]
show: '{{id}} {{'
name: a
---
case: list, plain, with a number
fails: must be a string
generators: [{list: {elements: [{id: 1}]}}]
name: a
---
case: an empty element renders nothing
gives: 1
goTemplate: true
generators: [{list: {elements: [{}]}}]
show: '{{ "a" }}'
name: a
---
case: several generators, one entry with two, and an empty list
gives: 6
goTemplate: true
generators:
- list: {elements: [{name: a, count: 10000000, none: null}]}
- {list: {elements: [{name: b}]}, clusters: {}}
- list: {elements: []}
name: '{{ .name | normalize }}'
---
case: keys are rendered, nulls are dropped, and the namespace is the set's
gives: 1
goTemplate: true
syncPolicy: {preserveResourcesOnDeletion: true}
generators: [{list: {elements: [{id: a}]}}]
template:
  metadata: {name: '{{.id}}', namespace: other, labels: {'{{.id}}': '{{.id}}'}}
  spec:
    project: default
    destination: {name: in-cluster, namespace: '{{.id}}'}
    source: {repoURL: REPO, helm: {valuesObject: {'{{.id}}': ['{{.id}}', 1, null, {gone: null, kept: 1}], gone: null}}}
---
case: clusters, plain
gives: 4
generators: [{clusters: {values: {v: '{{name}}-{{metadata.labels.env}}', w: '{{values.v}}'}}}]
show: '{{name}} {{server}} {{project}} {{metadata.labels.env}} {{metadata.annotations.owner}} {{values.v}} {{values.w}}'
name: '{{nameNormalized}}'
---
case: clusters
gives: 4
goTemplate: true
generators: [{clusters: {values: {v: '{{.name}}'}}}]
name: '{{.nameNormalized}}'
---
case: clusters by label
gives: 2
goTemplate: true
generators: [{clusters: {selector: {matchExpressions: [{key: env, operator: NotIn, values: [prod]}]}}}]
name: '{{.nameNormalized}}'
---
case: clusters by a label that is invalid
fails: invalid selector
generators: [{clusters: {selector: {matchLabels: {env: a b}}}}]
name: a
---
case: clusters as a flat list
gives: 2
goTemplate: true
generators:
- clusters: {flatList: true, values: {v: '{{.name}}'}, selector: {matchLabels: {env: prod}}}
- clusters: {flatList: true, selector: {matchLabels: {env: none}}}
name: 'n{{ len .clusters }}'
---
case: a selector on parameters
gives: 3
goTemplate: true
generators:
- {clusters: {}, selector: {matchLabels: {server: 'https://prod.example.com', metadata.labels.env: prod}}}
- list: {elements: [{name: a, l: [{k: 1}]}, {name: b, l: [{k: 2}]}, {name: c}]}
  selector: {matchExpressions: [{key: l.0.k, operator: In, values: ['1']}]}
- {git: {repoURL: REPO, revision: HEAD, directories: [{path: apps/*}]}, selector: {matchLabels: {path.segments.1: shop}}}
- {git: {repoURL: REPO, revision: HEAD, directories: [{path: apps/*}]}, selector: {matchLabels: {path.basename: shop}}}
name: 'x{{ .name | default "" | normalize }}'
---
case: directories
gives: 4
goTemplate: true
generators:
- git:
    repoURL: REPO
    revision: HEAD
    directories: [{path: apps/old, exclude: true}, {path: apps/*}, {path: '*/*/[d-e]ee?'}, {path: data}, {path: lists/}, {path: ./lists}, {path: .github/*}]
    files: [{path: '*'}]
    values: {v: '{{.path.basename}}'}
name: '{{.path.basenameNormalized}}'
---
case: directories, plain and with a prefix
gives: 3
generators: [{git: {repoURL: REPO, revision: main, pathParamPrefix: p, directories: [{path: apps/*}], values: {v: '{{p.path[1]}}'}}}]
show: '{{p.path}} {{p.path.basename}} {{p.path[0]}} {{p.path[2]}} {{path}} {{values.v}}'
name: '{{p.path.basenameNormalized}}'
---
case: files, where a star crosses folders
gives: 4
goTemplate: true
generators: [{git: {repoURL: REPO, revision: HEAD, files: [{path: apps/*/config.yaml}, {path: '*old*', exclude: true}]}}]
name: '{{.path.basenameNormalized}}'
---
case: files, by other pathspecs
gives: 7
goTemplate: true
generators:
- git: {repoURL: REPO, revision: HEAD, pathParamPrefix: a, files: [{path: './apps//shop/**/config.yaml'}, {path: 'apps/*/deep'}, {path: 'app'}]}
- git: {repoURL: REPO, revision: HEAD, pathParamPrefix: b, files: [{path: lists}, {path: root.json}]}
- git: {repoURL: REPO, revision: HEAD, pathParamPrefix: c, files: [{path: 'apps/[!.sM]??/c*'}, {path: apps/x/../shop/deep/}, {path: root.json/}, {path: 'apps/*/'}]}
- git: {repoURL: REPO, revision: HEAD, pathParamPrefix: d, files: [{path: .}, {path: '*.*l', exclude: true}, {path: '*.md', exclude: true}]}
name: 'x{{ toJson . | sha1sum }}'
---
case: files, plain
gives: 2
generators: [{git: {repoURL: REPO, revision: HEAD, files: [{path: data/*.yaml}, {path: root.json}], values: {v: '{{text}}'}}}]
show: '{{big}} {{half}} {{flag}} {{nothing}} {{list.1}} {{map.inner.k}} {{map}} {{empty}} {{path}} {{path[0]}} {{path.basename}} {{path.filename}} {{values.v}}'
name: '{{path.filenameNormalized}}'
---
case: a file that holds no map
fails: needs a map or a list of maps
generators: [{git: {repoURL: REPO, revision: HEAD, files: [{path: README.md}]}}]
name: a
---
case: a path outside the repository
fails: not inside the repository
generators: [{git: {repoURL: REPO, revision: HEAD, files: [{path: /apps/*}]}}]
name: a
---
case: git without paths
fails: directories or files
generators: [{git: {repoURL: REPO, revision: HEAD}}]
name: a
---
case: a matrix whose first generator wins, and feeds the second
gives: 2
goTemplate: true
generators:
- matrix:
    generators:
    - list: {elements: [{app: shop, team: '', map: {a: 1}, env: prod}, {app: old, team: null, env: dev}]}
    - matrix:
        generators:
        - git: {repoURL: REPO, revision: HEAD, files: [{path: 'apps/{{.app}}/config.yaml'}]}
        - clusters: {selector: {matchLabels: {env: '{{.env}}'}}}
name: '{{.app}}'
---
case: a matrix with elementsYaml, and values of its own
gives: 6
goTemplate: true
goTemplateOptions: [missingkey=error]
generators:
- matrix:
    generators:
    - git: {repoURL: REPO, revision: HEAD, files: [{path: data/values.yaml}]}
    - list: {elements: [{name: '{{.three}}', gone: null}], elementsYaml: '{{ range .list }}- name: {{ . }}{{ "\n" }}{{ end }}'}
- matrix:
    generators:
    - git: {repoURL: REPO, revision: HEAD, directories: [{path: data}], values: {a: '{{.path.path}}'}}
    - clusters: {values: {b: '{{.name}}'}, selector: {matchExpressions: [{key: env, operator: Exists}]}}
name: '{{.name | normalize}}'
---
case: a plain matrix, with selectors
gives: 1
generators:
- matrix:
    generators:
    - {list: {elements: [{env: prod, project: team}, {env: dev}]}, selector: {matchLabels: {env: prod}}}
    - {clusters: {}, selector: {matchLabels: {project: team}}}
  selector: {matchExpressions: [{key: server, operator: Exists}]}
show: '{{env}} {{server}}'
name: '{{nameNormalized}}'
---
case: a plain matrix with a clash
fails: with different values
generators: [{matrix: {generators: [{list: {elements: [{name: a}]}}, {clusters: {}}]}}]
name: '{{name}}'
---
case: a matrix of three
fails: takes two generators
generators: [{matrix: {generators: [{clusters: {}}, {clusters: {}}, {clusters: {}}]}}]
name: a
---
case: a child with two generators
fails: names both
generators: [{matrix: {generators: [{clusters: {}, list: {elements: []}}, {clusters: {}}]}}]
name: a
---
case: three levels
fails: unknown field "matrix"
generators:
- matrix:
    generators:
    - list: &one {elements: [{a: b}]}
    - matrix: {generators: [{list: *one}, {matrix: {generators: [{list: *one}, {list: *one}]}}]}
name: a
---
case: a merge
gives: 4
goTemplate: true
generators:
- merge:
    mergeKeys: [server]
    generators:
    - clusters: {values: {a: '1', b: '1'}}
    - clusters: {values: {b: '2'}, selector: {matchLabels: {env: prod}}}
    - list: {elements: [{server: 'https://dev.example.com', project: '', more: [1]}, {server: other}]}
name: '{{.nameNormalized}}'
---
case: a plain merge, over a matrix
gives: 4
generators:
- merge:
    mergeKeys: [a, b]
    generators:
    - matrix: {generators: [{list: {elements: [{a: '1'}, {a: '2'}]}}, {list: {elements: [{b: '1', c: x}, {b: '2', c: x}]}}]}
    - merge: {mergeKeys: [a], generators: [{list: {elements: [{a: '2', b: '2'}]}}, {list: {elements: [{a: '2', b: '1', c: z}]}}]}
show: '{{c}}'
name: '{{a}}-{{b}}'
---
case: a merge into a map that the sets of a matrix share
gives: 2
goTemplate: true
generators:
- merge:
    mergeKeys: [b]
    generators:
    - matrix: {generators: [{list: {elements: [{shared: {k: old}}]}}, {list: {elements: [{b: one}, {b: two}]}}]}
    - list: {elements: [{b: one, shared: {k: new}}]}
name: '{{.b}}'
---
case: a merge of a list's values into those of a cluster
fails: cannot merge the key "a"
goTemplate: true
generators: [{merge: {mergeKeys: [name], generators: [{clusters: {values: {a: '1'}}}, {list: {elements: [{name: dev, values: {a: '2'}}]}}]}}]
name: a
---
case: a nested merge key
fails: two sets of parameters
goTemplate: true
generators: [{merge: {mergeKeys: [path.basename], generators: [{git: {repoURL: REPO, revision: HEAD, directories: [{path: apps/*}]}}, {list: {elements: []}}]}}]
name: a
---
case: a merge without keys
fails: takes mergeKeys
generators: [{merge: {generators: [{clusters: {}}, {clusters: {}}]}}]
name: a
---
case: the template of a generator, and not that of its child
gives: 2
goTemplate: true
generators:
- list:
    elements: [{id: a}]
    template:
      metadata: {name: 'own-{{.id}}', labels: {a: own, b: ''}}
      spec:
        project: ''
        destination: {namespace: own}
        source: {repoURL: '', helm: {valueFiles: [own.yaml], skipCrds: false, valuesObject: {own: 1}}}
        syncPolicy: {syncOptions: [], automated: {prune: false}}
- matrix: {generators: [{list: {elements: [{id: b}], template: {metadata: {name: child}, spec: {}}}}, {list: {elements: [{c: d}]}}]}
template:
  metadata: {name: '{{.id}}', labels: {a: set, b: set, c: set}, finalizers: [example.com/own]}
  spec:
    project: default
    destination: {name: in-cluster, namespace: set}
    source: {repoURL: REPO, path: p, helm: {valueFiles: [set.yaml], skipCrds: true, valuesObject: {set: 1}}}
    syncPolicy: {syncOptions: [CreateNamespace=true], automated: {prune: true}}
---
case: templatePatch
gives: 2
goTemplate: true
generators: [{list: {elements: [{id: a, patch: true, labels: {team: x}}, {id: b}]}}]
template:
  metadata: {name: '{{.id}}', labels: {a: set, b: set}}
  spec:
    project: default
    destination: {name: in-cluster}
    source: {repoURL: REPO, helm: {valueFiles: [set.yaml], valuesObject: {a: 1, b: 1, map: {k: 1}}}}
templatePatch: |
  {{- if .patch }}
  metadata:
    name: patched
    namespace: other
    labels: {a: null, c: patch}
    finalizers: [example.com/patch]
  spec:
    project: other
    source: {helm: {valueFiles: [patch.yaml], valuesObject: {a: 2, b: null, more: {k: 1, gone: null, list: [{gone: null, k: 1}]}}}}
    syncPolicy:
      managedNamespaceMetadata:
        labels: {{- .labels | toYaml | nindent 8 }}
  {{- end }}
---
case: a plain templatePatch, in JSON
gives: 1
generators: [{list: {elements: [{id: a}]}}]
name: a
templatePatch: '{"spec": {"destination": {"namespace": "{{id}}"}, "source": null, "sources": [{"repoURL": "x"}]}}'
---
case: a templatePatch of a map in valuesObject
fails: cannot patch map in valuesObject
generators: [{list: {elements: [{id: a}]}}]
template:
  metadata: {name: a}
  spec: {project: default, destination: {}, source: {repoURL: REPO, helm: {valuesObject: {map: {k: 1}}}}}
templatePatch: 'spec: {source: {helm: {valuesObject: {map: {l: 2}}}}}'
---
case: a templatePatch with a wrong type
fails: must be a string
generators: [{list: {elements: [{id: '1'}]}}]
name: a
templatePatch: 'metadata: {labels: {a: {{id}} }}'
---
case: a templatePatch that is no YAML
fails: is not YAML once it is rendered
generators: [{list: {elements: [{id: a}]}}]
name: a
templatePatch: 'a: ['
